import { isAlias, isMap, isNode, isScalar, isSeq, type ParsedNode } from 'yaml';
import { limits } from '../../content/limits';
import type { ParsedYaml } from './parse-yaml';
import { Unreadable } from '../../content/problem';
import { quote } from '../../content/wording';

/** A value as it is written in the file, before coercion to the schema's type. */
export type Written = { line: number } & (
  | { shape: 'value'; text: string; textLine: number }
  | { shape: 'list'; items: Written[] }
  | { shape: 'group'; fields: [name: string, value: Written][] }
);

const blank = (line: number): Written => ({ shape: 'value', text: '', line, textLine: line });

export function isBlank(written: Written): boolean {
  if (written.shape === 'value') return written.text.trim() === '';
  if (written.shape === 'list') return written.items.every(isBlank);
  return written.fields.every(([, value]) => isBlank(value));
}

export function asTyped(written: Written): unknown {
  if (written.shape === 'value') return written.text;
  if (written.shape === 'list') return written.items.map(asTyped);
  return Object.fromEntries(written.fields.map(([name, value]) => [name, asTyped(value)]));
}

/** The document with its aliases followed and a line on every value. */
export function toWritten({ document, lineAt }: ParsedYaml): Written {
  const anchors = new Map<string, Written>();
  const repeated = { values: 0, characters: 0 };

  function countRepeats(written: Written, line: number): void {
    repeated.values += 1;
    if (written.shape === 'value') repeated.characters += written.text.length;
    if (
      repeated.values > limits.repeatedValues ||
      repeated.characters > limits.repeatedCharacters
    ) {
      const message = `Aliases (*name) multiply past the limit of ${limits.repeatedValues} values or ${limits.repeatedCharacters} characters. Write the values out.`;
      throw new Unreadable({ line, message });
    }
    if (written.shape === 'list') written.items.forEach((item) => countRepeats(item, line));
    if (written.shape === 'group') written.fields.forEach(([, value]) => countRepeats(value, line));
  }

  function follow(name: string, line: number): Written {
    const target = anchors.get(name);
    if (!target) {
      const message = `${quote(`*${name}`)} repeats nothing above it. If it is text, put it in quotation marks.`;
      throw new Unreadable({ line, message });
    }
    countRepeats(target, line);
    return { ...target, line };
  }

  function shapeOf(node: ParsedNode, line: number): Written {
    if (isAlias(node)) return follow(node.source, line);
    if (isSeq(node)) return { shape: 'list', line, items: node.items.map((item) => convert(item)) };
    if (isMap(node)) {
      const fields = node.items.map(({ key, value }): [string, Written] => [
        isScalar(key) ? String(key.value) : '',
        convert(value, isNode(key) ? lineAt(key.range[0]) : line),
      ]);
      return { shape: 'group', line, fields };
    }
    if (node.type === 'PLAIN' && /^(~|null|Null|NULL)$/.test(node.source)) return blank(line);
    const textLine = lineAt(node.range[0]) + (node.type?.startsWith('BLOCK') ? 1 : 0);
    return { shape: 'value', line, text: node.source, textLine };
  }

  function convert(node: ParsedNode | null, nameLine?: number): Written {
    if (!node) return blank(nameLine ?? 1);
    const written = shapeOf(node, nameLine ?? lineAt(node.range[0]));
    if (node.tag?.startsWith('!')) {
      const message = `YAML would drop ${quote(node.tag)} here. Put the text in quotation marks.`;
      throw new Unreadable({ line: written.line, message });
    }
    if (node.anchor) anchors.set(node.anchor, written);
    return written;
  }

  return convert(document?.contents ?? null);
}
