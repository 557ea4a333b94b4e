import { fromHtml } from 'hast-util-from-html';
import { toMdast } from 'hast-util-to-mdast';
import type { Heading, Nodes, Parent, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { visit } from 'unist-util-visit';
import { toPlainHtml } from './word-processor';

const isBlank = (node: Nodes): boolean =>
  'children' in node
    ? node.children.every(isBlank)
    : node.type === 'break' || (node.type === 'text' && !node.value.trim());

function tidied(node: RootContent, parent: Parent): RootContent[] {
  // Comments, and pictures that are not on this site.
  if (node.type === 'html' || node.type === 'image') return [];
  if (!('children' in node)) return [node];
  tidy(node);
  if (node.type === 'list' || node.type === 'listItem') node.spread = false;
  if (node.type === 'tableCell' || node.type === 'tableRow') return [node];
  if (isBlank(node))
    return node.type === 'paragraph' || node.type === 'heading' ? [] : node.children;
  if (node.type === 'strong' && parent.type === 'heading') return node.children;
  if (node.type !== 'strong' && node.type !== 'emphasis') return [node];

  // A mark must touch its word, so a space at either end goes outside it.
  const [first, last] = [node.children[0], node.children.at(-1)];
  const spaceFrom = (end: RootContent | undefined, space: RegExp): RootContent[] => {
    if (end?.type !== 'text' || !space.test(end.value)) return [];
    end.value = end.value.replace(space, '');
    return [{ type: 'text', value: ' ' }];
  };
  return [...spaceFrom(first, /^\s+/), node, ...spaceFrom(last, /\s+$/)];
}

function tidy(parent: Parent): void {
  parent.children = parent.children.flatMap((node) => tidied(node, parent));
}

function fitToPage(tree: Nodes): void {
  const headings: Heading[] = [];
  visit(tree, 'heading', (heading) => void headings.push(heading));
  // The page's title is its only heading of the first rank.
  if (headings.some(({ depth }) => depth === 1)) {
    for (const each of headings) each.depth = Math.min(6, each.depth + 1) as Heading['depth'];
  }
  // A table that names no header row is given an empty one, where its first row is meant.
  visit(tree, 'table', ({ children: rows }) => {
    if (rows.length > 1 && rows[0] && isBlank(rows[0])) rows.shift();
  });
}

const structure = /<(h[1-6]|p|li|table|a|b|strong|i|em|pre|code|blockquote)[\s>]/i;

/** Undefined for HTML with no structure to keep, such as a code editor's coloured text. */
export function pastedMarkdown(html: string): string | undefined {
  if (!structure.test(html)) return undefined;
  const pasted = fromHtml(html);
  toPlainHtml(pasted);
  const tree = toMdast(pasted);
  if ('children' in tree) tidy(tree);
  fitToPage(tree);
  const extensions = [gfmToMarkdown({ tablePipeAlign: false })];
  return toMarkdown(tree, { bullet: '-', extensions }).trim() || undefined;
}
