import {
  Composer,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type Document,
  type YAMLError,
} from 'yaml';
import { limits, tooDeep } from '../../content/limits';
import { Unreadable } from '../../content/problem';

export interface ParsedYaml {
  document: Document.Parsed | undefined;
  lineAt: (offset: number) => number;
}

function explain({ code, message }: YAMLError): string {
  if (code === 'BAD_DQ_ESCAPE') {
    return 'Between double quotation marks a backslash is special. Type it twice, or use single ones.';
  }
  if (/^Flow |flow (map|seq)/i.test(message)) {
    return 'A list in brackets is unfinished here. Close it, or put each item on its own line after a dash.';
  }
  return 'This line is out of line with those around it. Check its indentation, dash and quotation marks.';
}

/** Parses with every value as text, so that `1.10`, `007` and `No` stay as typed. */
export function parseYaml(source: string): ParsedYaml {
  const counter = new LineCounter();
  const lineAt = (offset: number): number => counter.linePos(offset).line;
  const parser = new Parser(counter.addNewLine);
  const tokens: CST.Token[] = [];
  let lexemes = 0;

  // Parse token by token, so that a limit can stop the work early.
  counter.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    tokens.push(...parser.next(lexeme));
    // Subtract 2 for the document and the current value, which are also on the stack.
    if (parser.stack.length - 2 > limits.nesting) {
      throw new Unreadable({ line: lineAt(parser.offset), message: tooDeep });
    }
    if (++lexemes > limits.yamlTokens) {
      const message = `The fields run past the limit of ${limits.yamlTokens} names, values and marks.`;
      throw new Unreadable({ line: lineAt(parser.offset), message });
    }
  }
  tokens.push(...parser.end());

  const [document] = new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(tokens);
  // Report only the first error: the later ones mostly follow from it.
  const [error] = document?.errors ?? [];
  if (error) {
    const line = lineAt(Math.min(error.pos[0], source.trimEnd().length));
    throw new Unreadable({ line, message: explain(error) });
  }
  return { document, lineAt };
}
