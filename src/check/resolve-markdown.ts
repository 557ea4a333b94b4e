import { visit } from 'unist-util-visit';
import { addressRangeOf, parseMarkdown, rangeOf } from '../content/markdown/parse';
import { fillValues, resolveLink, type SharedValues } from '../content/values';
import { splice, type Edit } from '../lib/splice';

/** Fills in shared values and normalises links in Markdown source. Code is left as typed. */
export function resolveMarkdown(source: string, values: SharedValues): string {
  const edits: Edit[] = [];
  visit(parseMarkdown(source), (node) => {
    const { start, end } = rangeOf(node);
    if (node.type === 'code' || node.type === 'inlineCode')
      edits.push({ start, end, text: source.slice(start, end) });
    if (node.type !== 'link' && node.type !== 'definition') return;
    const address = addressRangeOf(node, source);
    if (address) edits.push({ ...address, text: resolveLink(node.url, values) });
  });
  return splice(source, edits, (text) => fillValues(text, values));
}
