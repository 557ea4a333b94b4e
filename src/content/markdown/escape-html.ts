import type { Nodes } from 'mdast';
import { visit } from 'unist-util-visit';
import { parseMarkdown } from './parse';

/** A stretch of the source, and what stands there once it is safe. */
interface Span {
  start: number;
  end: number;
  text: string;
}

const escapeTags = (text: string): string =>
  text.replace(/\\.|<(?=[A-Za-z/!?])/g, (match) => (match === '<' ? '\\<' : match));

const escapeAll = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** The part of a node in which `<` does not start a tag, and a backslash would change the meaning. */
function exemptSpan(node: Nodes, source: string): Span | undefined {
  const { start: { offset: start = 0 } = {}, end: { offset: end = 0 } = {} } = node.position ?? {};
  const text = source.slice(start, end);
  if (node.type === 'inlineCode' && /\n[\s>]*</.test(text)) {
    // A tag at the start of a line would end the paragraph, even inside backticks.
    const [fence] = /^`+/.exec(text) ?? [];
    return { start, end, text: `${fence} ${node.value.replaceAll('\n', ' ')} ${fence}` };
  }
  if (node.type === 'code' || node.type === 'inlineCode') return { start, end, text };
  if (!text || !('url' in node)) return undefined;

  if (node.type === 'link' && !text.startsWith('[')) {
    const runsIntoTag = !text.startsWith('<') && /^[^\s<]*</.test(source.slice(end));
    if (!runsIntoTag) return { start, end, text };
    // A bare address would swallow the backslash put after it, so it becomes a full link.
    const link = `[${escapeAll(text)}](<${escapeAll(node.url)}>)`;
    const wouldBeImage = source[start - 1] === '!' && source[start - 2] !== '\\';
    return wouldBeImage
      ? { start: start - 1, end, text: `\\!${link}` }
      : { start, end, text: link };
  }

  const destination = [...text.matchAll(/\][(:][\s>]*</g)].at(-1);
  if (!destination) return undefined;
  const labelEnd = start + destination.index;
  return { start: labelEnd + 2, end: labelEnd + destination[0].length, text: '<' };
}

/** Markdown that any CommonMark parser reads as `parseMarkdown` does, with raw HTML as text. */
export function escapeRawHtml(body: string): string {
  if (!body.includes('<')) return body;
  const spans: Span[] = [];
  visit(parseMarkdown(body), (node) => {
    const span = exemptSpan(node, body);
    if (span) spans.push(span);
  });

  let [escaped, done] = ['', 0];
  for (const { start, end, text } of spans.sort((a, b) => a.start - b.start)) {
    if (start < done) continue;
    escaped += escapeTags(body.slice(done, start)) + text;
    done = end;
  }
  return escaped + escapeTags(body.slice(done));
}
