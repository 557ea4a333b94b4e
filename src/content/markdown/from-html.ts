import type { Element, ElementContent, Root as HtmlTree } from 'hast';
import { toMdast, type Options } from 'hast-util-to-mdast';
import type { Heading, Nodes, Parent, Root, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { SKIP, visit } from 'unist-util-visit';

export const textIn = (node: HtmlTree | HtmlTree['children'][number]): string =>
  'children' in node ? node.children.map(textIn).join('') : node.type === 'text' ? node.value : '';

export const element = (
  tagName: string,
  properties: Element['properties'],
  ...children: (ElementContent | string)[]
): Element => ({
  ...{ type: 'element', tagName, properties },
  children: children.map((value) => (typeof value === 'string' ? { type: 'text', value } : value)),
});

const withoutEquivalent =
  /^(script|style|form|input|select|textarea|svg|math|canvas|object|embed|applet|map|dialog|template|noembed)$/;
const figures = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹', sub: '₀₁₂₃₄₅₆₇₈₉' };

/** Markdown has no raised or lowered text, and 2³² must not become 232. */
function raised(node: Element, tag: 'sup' | 'sub'): ElementContent[] {
  const text = textIn(node).trim();
  if (node.children.some((child) => child.type === 'element' && child.tagName === 'a'))
    return node.children;
  if (/^(st|nd|rd|th|[^\p{L}\p{N}]*)$/u.test(text)) return node.children;
  const value = /^\d+$/.test(text)
    ? text.replace(/\d/g, (digit) => figures[tag].charAt(Number(digit)))
    : `${tag === 'sup' ? '^' : '_'}(${text})`;
  return [{ type: 'text', value }];
}

const isNamed = (node: ElementContent, name: string): node is Element =>
  node.type === 'element' && node.tagName === name;

/** What stands in for an element that the library would drop or flatten. */
function standIn(node: Element): ElementContent[] | undefined {
  const { tagName, properties, children } = node;
  if (tagName === 'sup' || tagName === 'sub') return raised(node, tagName);
  if (tagName === 'a' && !properties.href) return children;
  if (tagName === 'figcaption') return [element('p', {}, element('em', {}, ...children))];
  if (tagName === 'summary') return [element('p', {}, element('strong', {}, ...children))];
  if (/^(iframe|video|audio)$/.test(tagName)) {
    const href = properties.src ?? children.find((each) => isNamed(each, 'source'))?.properties.src;
    return href ? [element('p', {}, element('a', { href }, String(properties.title || href)))] : [];
  }
  const caption = tagName === 'table' && children.find((each) => isNamed(each, 'caption'));
  if (!caption) return undefined;
  const table = { ...node, children: children.filter((each) => each !== caption) };
  return [table, element('figcaption', {}, ...caption.children)];
}

const isBlank = (node: Nodes): boolean =>
  'children' in node
    ? node.children.every(isBlank)
    : node.type === 'break' || (node.type === 'text' && !node.value.trim());

function tidied(node: RootContent, parent: Parent): RootContent[] {
  // A comment.
  if (node.type === 'html') return [];
  if (!('children' in node)) return [node];
  tidy(node);
  if (node.type === 'list' || node.type === 'listItem') {
    node.spread = node.children.filter(({ type }) => type === 'paragraph').length > 1;
  }
  if (node.type === 'tableCell' || node.type === 'tableRow') return [node];
  if (isBlank(node)) return /^(strong|emphasis|delete|link)$/.test(node.type) ? node.children : [];
  if (node.type === 'paragraph' || node.type === 'heading') {
    // A break at either end would show as a backslash.
    while (isBlank(node.children[0] ?? node)) node.children.shift();
    while (isBlank(node.children.at(-1) ?? node)) node.children.pop();
  }
  if (node.type !== 'strong' && node.type !== 'emphasis' && node.type !== 'delete') return [node];
  if (node.type === parent.type || (node.type === 'strong' && parent.type === 'heading')) {
    return node.children;
  }

  // A mark must touch its word, so a space or a break at either end goes outside it.
  const spaceFrom = (at: 0 | -1, space: RegExp): RootContent[] => {
    const end = node.children.at(at);
    if (end?.type === 'break') return node.children.splice(at, 1);
    if (end?.type !== 'text' || !space.test(end.value)) return [];
    end.value = end.value.replace(space, '');
    return [{ type: 'text', value: ' ' }];
  };
  return [...spaceFrom(0, /^\s+/), node, ...spaceFrom(-1, /\s+$/)];
}

function tidy(parent: Parent): void {
  parent.children = parent.children.flatMap((node) => tidied(node, parent));
}

function fitToPage(tree: Root): void {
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

/** Markdown's tree for some HTML, which it changes. `leftOut` names the elements that it cannot hold. */
export function mdastFromHtml(
  html: HtmlTree,
  options?: Options,
): { tree: Root; leftOut: string[] } {
  const leftOut = new Set<string>();
  visit(html, 'element', (node, index = 0, parent) => {
    const isLeftOut = withoutEquivalent.test(node.tagName) && node.properties.type !== 'checkbox';
    if (isLeftOut) leftOut.add(node.tagName);
    const others = isLeftOut ? [] : standIn(node);
    if (!others) return undefined;
    parent?.children.splice(index, 1, ...others);
    return [SKIP, index];
  });
  const tree = toMdast(html, options) as Root;
  tidy(tree);
  fitToPage(tree);
  return { tree, leftOut: [...leftOut] };
}

export const markdownOf = (tree: Nodes): string =>
  toMarkdown(tree, { bullet: '-', extensions: [gfmToMarkdown({ tablePipeAlign: false })] }).trim();
