import { visit } from 'unist-util-visit';
import { parseMarkdown } from '../content/markdown/parse';
import { fillValues, resolveLink, type SharedValues } from '../content/values';

/** Fills in shared values and normalises links in Markdown source. Code is left as typed. */
export function resolveMarkdown(source: string, values: SharedValues): string {
  const edits: { start: number; end: number; text: string }[] = [];
  visit(parseMarkdown(source), (node) => {
    const { start: { offset: start = 0 } = {}, end: { offset: end = 0 } = {} } =
      node.position ?? {};
    const typed = source.slice(start, end);
    if (node.type === 'code' || node.type === 'inlineCode') edits.push({ start, end, text: typed });
    if (node.type !== 'link' && node.type !== 'definition') return;
    // Normalise only a URL that follows a label, because a bare URL is also the link's text.
    const label = Math.max(typed.lastIndexOf(']('), typed.indexOf(']:'));
    const at = label < 0 ? -1 : typed.indexOf(node.url, label);
    if (at < 0) return;
    const text = resolveLink(node.url, values);
    edits.push({ start: start + at, end: start + at + node.url.length, text });
  });

  let [resolved, done] = ['', 0];
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    resolved += fillValues(source.slice(done, start), values) + text;
    done = end;
  }
  return resolved + fillValues(source.slice(done), values);
}
