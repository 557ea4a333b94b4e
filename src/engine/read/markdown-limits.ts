import { limits, tooDeep } from '../../content/limits';
import type { Fault } from '../../content/problem';

// Parse time is quadratic in a paragraph's markup characters, while code blocks are nearly free. So
// the limits are simple counts that need no parsing, and that a writer can check.

const marks = /[[\]*_~`<|]|(?<=[!"'),.:;?]{3})[!"'),.:;?]|www\.|:\/\//gi;
const margin = /^(?:[\s>]|[-+*][ \t]|\d{1,9}[.)][ \t])*/;
const levels = />|\S[ \t]/g;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const over = (limit: number, what: string): string =>
  `This text is past the limit of ${limit.toLocaleString('en-GB')} ${what}. Put code or a log between lines of \`\`\`, or split it up.`;

/** Refuses Markdown that would stall the parser or overflow its stack. Lines count from 1. */
export function markdownLimitFault(source: string): Fault | undefined {
  let [fence, lines, inPage, inParagraph] = ['', 0, 0, 0];
  let mayBeIndentedCode = true;
  let listIndents: number[] = [];
  for (const [index, line] of source.split('\n').entries()) {
    const [start = ''] = margin.exec(line.slice(0, 1000)) ?? [];
    const text = line.slice(start.length).trim();
    const [edge = ''] = /^(`{3,}(?=[^`]*$)|~{3,})/.exec(text) ?? [];
    const isCode = fence || edge;
    if (edge.startsWith(fence)) fence = fence ? '' : edge;
    if (isCode || !line.trim()) {
      [inParagraph, mayBeIndentedCode] = [0, true];
      continue;
    }

    const indent = line.search(/\S/);
    const isItem = /[^\s>]/.test(start);
    listIndents = listIndents.filter((each) => each < indent);
    const depth = listIndents.length + count(start, levels);
    if (isItem) listIndents.push(indent);
    mayBeIndentedCode &&= /^( {4}|\t)/.test(line);
    // A list item, a table's row and a line of indented code each stand alone.
    if (isItem || text.startsWith('|') || mayBeIndentedCode) inParagraph = 0;
    const found = count(text, marks);
    [lines, inPage, inParagraph] = [lines + 1, inPage + found, inParagraph + found];

    const message =
      (depth > limits.nesting && tooDeep) ||
      (inParagraph > limits.paragraphMarks &&
        over(limits.paragraphMarks, 'marks such as [ and * in one paragraph')) ||
      (inPage > limits.markdownMarks &&
        over(limits.markdownMarks, 'marks such as [ and * outside code')) ||
      (lines > limits.markdownLines && over(limits.markdownLines, 'lines outside code'));
    if (message) return { line: index + 1, message };
  }
}
