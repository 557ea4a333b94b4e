import type GithubSlugger from 'github-slugger';
import type { Element, Nodes, Root } from 'hast';
import { defaultSchema, sanitize } from 'hast-util-sanitize';
import { toHtml } from 'hast-util-to-html';
import { SKIP, visit } from 'unist-util-visit';
import type { Images } from '../images/picture';
import { inEnglish } from '../language/isolate';
import type { Language } from '../language/language';
import { tidyLink } from '../links';
import { followLink } from '../moves';
import { fillValues, type SharedValues } from '../values';
import { anchorsOf, claimId, type Anchors } from './anchors';
import { settleDirections } from './direction';
import { settleFootnotes } from './footnotes';
import { highlightCode } from './highlight';
import { linkHotline } from './hotline';
import { placePictures } from './pictures';

export interface Heading {
  id: string;
  text: string;
}

export interface Prose {
  html: string;
  /** The top-level headings, for a contents list. */
  headings: Heading[];
}

export interface ProseOptions {
  values: SharedValues;
  /** For the sentences that a translation lacks. */
  englishValues?: SharedValues;
  images?: Images;
  /** One for the whole page, so that its anchors are unique. */
  slugger: GithubSlugger;
  /** The level of the top headings: 2, or 3 under a section's own heading. */
  topLevel: 2 | 3;
  tableLabel: string;
  /** The page's. */
  direction: Language['direction'];
  /** The type and size to set after a link to a download. */
  describeFile?: (link: string) => string[];
}

const allowed = {
  ...defaultSchema,
  clobber: [],
  attributes: {
    ...defaultSchema.attributes,
    '*': [...(defaultSchema.attributes?.['*'] ?? []), 'dataEnglish'],
  },
  protocols: { ...defaultSchema.protocols, href: ['http', 'https', 'mailto', 'tel'] },
};

const levelOf = (node: Element): number => Number(/^h([1-6])$/.exec(node.tagName)?.[1] ?? 0);

function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

const isEnglish = (node: Nodes): boolean =>
  node.type === 'element' && node.properties.lang === 'en';

// Values go in after parsing, so a name such as `A*B [UK]` stays text.
function fillTree(tree: Root, values: SharedValues, englishValues = values): void {
  visit(tree, (node) => {
    if (node.type === 'text') node.value = fillValues(node.value, values);
    if (node.type !== 'element') return;
    // Code shows `${HOME}` as typed.
    if (node.tagName === 'code') return SKIP;
    if (isEnglish(node)) {
      fillTree({ type: 'root', children: node.children }, englishValues);
      return SKIP;
    }
    node.properties = fillValues(node.properties, values);
    const { href } = node.properties;
    if (typeof href !== 'string') return;
    node.properties.href = followLink(tidyLink(href, values.get('url')), values.moves, encodeURI);
  });
}

// Whatever levels were typed, the outline starts at `topLevel` and skips none.
function outline(tree: Root, { slugger, topLevel }: ProseOptions): Heading[] {
  const headings: Heading[] = [];
  let open: number[] = [];
  // Typed ids come first, so that no other heading's words take one.
  visit(tree, 'element', (node) => {
    const { id } = node.properties;
    if (levelOf(node) && id) node.properties.id = claimId(slugger, String(id));
  });
  visit(tree, 'element', (node) => {
    const typed = levelOf(node);
    if (!typed) return;
    open = [...open.filter((level) => level < typed), typed];
    const { dataEnglish, ...properties } = node.properties;
    const words = textOf(node);
    const { id, englishId }: Anchors = properties.id
      ? { id: String(properties.id) }
      : anchorsOf(slugger, words, dataEnglish as string | undefined);
    const text = node.children.some(isEnglish) ? inEnglish(words) : words;
    node.tagName = `h${Math.min(6, topLevel + open.length - 1)}`;
    node.properties = { ...properties, id };
    if (englishId) {
      node.children.unshift({
        type: 'element',
        tagName: 'span',
        properties: { id: englishId },
        children: [],
      });
    }
    if (open.length === 1) headings.push({ id, text });
  });
  return headings;
}

// A wide table or line of code scrolls inside a box that the keyboard can reach.
function containWideBlocks(tree: Root, tableLabel: string): void {
  visit(tree, 'element', (node, index, parent) => {
    if (node.tagName === 'pre') node.properties.tabIndex = 0;
    if ((node.tagName === 'td' || node.tagName === 'th') && node.properties.align) {
      node.properties = { dataAlign: node.properties.align };
    }
    if (node.tagName !== 'table' || !parent || index === undefined) return;
    const properties = {
      className: ['scrolls'],
      role: 'group',
      ariaLabel: tableLabel,
      tabIndex: 0,
    };
    parent.children[index] = { type: 'element', tagName: 'div', properties, children: [node] };
  });
}

function describeDownloads(tree: Root, { describeFile }: ProseOptions): void {
  visit(tree, 'element', ({ tagName, properties, children }) => {
    const facts = tagName === 'a' ? (describeFile?.(String(properties.href)) ?? []) : [];
    if (facts.length > 0) children.push({ type: 'text', value: ` (${facts.join(', ')})` });
  });
}

/** Turns parsed Markdown into the HTML that a page shows. */
export function finishProse(parsed: Root, options: ProseOptions): Prose {
  const filled = structuredClone(parsed);
  fillTree(filled, options.values, options.englishValues);
  const tree = sanitize(filled, allowed) as Root;
  settleFootnotes(tree, options.slugger);
  const headings = outline(tree, options);
  containWideBlocks(tree, options.tableLabel);
  describeDownloads(tree, options);
  linkHotline(tree, options.values);
  settleDirections(tree, options.direction);
  placePictures(tree, options.images);
  highlightCode(tree);
  // The only raw nodes are the highlighter's, which escapes what it is given.
  return { html: toHtml(tree, { allowDangerousHtml: true }).trim(), headings };
}
