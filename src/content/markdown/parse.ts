import type { Root as HtmlTree } from 'hast';
import type { Definition, Image, Link, Nodes, Root as MarkdownTree } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toHast } from 'mdast-util-to-hast';
import { gfm } from 'micromark-extension-gfm';
import { visit } from 'unist-util-visit';
import { splice, type Edit } from '../../lib/splice';
import { unlinkUnclear } from './bare-links';
import { onlyComments, settleComments } from './comments';
import { applyHeadingIds } from './heading-ids';
import { applyNotes } from './notes';
import { hideSpaces, restoreSpaces } from './spaced-images';

/** CommonMark with GitHub's additions. Raw HTML is text: only a comment gives an `html` node. */
export function parseMarkdown(source: string): MarkdownTree {
  const spaced = hideSpaces(source);
  const tree = fromMarkdown(spaced, {
    extensions: [gfm({ singleTilde: false }), onlyComments(source)],
    mdastExtensions: [gfmFromMarkdown()],
  });
  restoreSpaces(tree);
  unlinkUnclear(tree, spaced);
  settleComments(tree, parseMarkdown);
  return tree;
}

export function markdownToHtmlTree(source: string): HtmlTree {
  const tree = parseMarkdown(source);
  applyHeadingIds(tree);
  applyNotes(tree);
  return toHast(tree, { clobberPrefix: '' }) as HtmlTree;
}

type Range = Omit<Edit, 'text'>;

export const rangeOf = ({ position }: Nodes): Range => ({
  start: position?.start.offset ?? 0,
  end: position?.end.offset ?? 0,
});

/** Where an address is typed after its label. A bare one has no label, as it is also the link's text. */
export function addressRangeOf(node: Link | Image | Definition, source: string): Range | undefined {
  const { start, end } = rangeOf(node);
  const typed = source.slice(start, end);
  const label = node.type === 'definition' ? typed.indexOf(']:') : typed.lastIndexOf('](');
  const at = label < 0 ? -1 : typed.indexOf(node.url, label);
  return at < 0 ? undefined : { start: start + at, end: start + at + node.url.length };
}

export function withoutComments(source: string): string {
  if (!source.includes('<!--')) return source;
  const edits: Edit[] = [];
  visit(parseMarkdown(source), 'html', (node) => void edits.push({ ...rangeOf(node), text: '' }));
  return splice(source, edits);
}
