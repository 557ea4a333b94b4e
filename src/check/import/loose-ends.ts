import { posix } from 'node:path';
import type { Definition, Nodes } from 'mdast';
import { visit } from 'unist-util-visit';
import { decoded } from '../../content/links';
import { markdownOf } from '../../content/markdown/from-html';
import { rangeOf } from '../../content/markdown/parse';
import { counted } from '../../content/wording';
import type { ContentFile } from '../../engine/read/entry';
import { splice, type Edit } from '../../lib/splice';
import type { FileCheckContext } from '../context';
import { linkMistake } from '../links';
import { sharedValueFaults } from '../shared-values';
import { parseWithinLimits, replaceOutsideCode, textAround } from './code';

/** Visits each link and picture, with its address even if that is defined further down. */
function editAddressed(
  body: string,
  change: (node: Nodes, url: string, parent?: Nodes) => string | undefined,
): string {
  const tree = parseWithinLimits(body);
  const definitions = new Map<string, Definition>();
  visit(tree, 'definition', (node) => {
    if (!definitions.has(node.identifier)) definitions.set(node.identifier, node);
  });
  const edits: Edit[] = [];
  visit(tree, (node, _, parent) => {
    const isReference = node.type === 'linkReference' || node.type === 'imageReference';
    const target = isReference ? definitions.get(node.identifier) : node;
    if (!target || !('url' in target) || node.type === 'definition' || !node.position) return;
    const text = change(node, target.url, parent);
    if (text !== undefined) edits.push({ ...rangeOf(node), text });
  });
  return splice(body, edits);
}

/** The site shows only its own pictures, and each must have alt text. */
function settlePictures(body: string, notes: string[]): string {
  const [outside, unnamed] = [new Set<string>(), new Set<string>()];
  const settled = editAddressed(body, (node, url, parent) => {
    if (node.type !== 'image' && node.type !== 'imageReference') return undefined;
    const title = 'title' in node ? node.title : undefined;
    const alt = node.alt?.trim() || title || posix.parse(decoded(url.replace(/[?#].*/, ''))).name;
    if (/^(https?:)?\/\//i.test(url)) {
      outside.add(url);
      const words = { type: 'text', value: alt || url } as const;
      const isLinked = parent?.type === 'link' || parent?.type === 'linkReference';
      const link = { url: url.replace(/^\/\//, 'https://'), title, children: [words] };
      return markdownOf({
        type: 'paragraph',
        children: [isLinked ? words : { type: 'link', ...link }],
      });
    }
    if (node.alt?.trim()) return undefined;
    if (!title) unnamed.add(url);
    return markdownOf({ type: 'image', url, title, alt });
  });
  if (outside.size > 0) {
    notes.push(`Pictures on other sites, now links: ${[...outside].join(', ')}`);
  }
  if (unnamed.size > 0) {
    const pictures = counted(unnamed.size, 'picture');
    notes.push(`Used the file's name as the alt text of ${pictures}. Say what each shows.`);
  }
  return settled;
}

/** A link that the check would refuse keeps its words, and its address in a comment. */
function settleLinks(
  body: string,
  post: ContentFile,
  { targets, values }: FileCheckContext,
  notes: string[],
): string {
  const dead = new Set<string>();
  const settled = editAddressed(body, (node, url) => {
    if (node.type !== 'link' && node.type !== 'linkReference') return undefined;
    const reference = { role: 'link' as const, path: [], line: 0, text: decoded(url) };
    if (!linkMistake(reference, post, targets, values)) return undefined;
    dead.add(url || '(no address)');
    // An address that is its own words would become a link again.
    if (body[rangeOf(node).start] !== '[') {
      const value = body.slice(rangeOf(node).start, rangeOf(node).end).replace(/^<(.*)>$/, '$1');
      return markdownOf({ type: 'inlineCode', value });
    }
    const [first, last] = [node.children[0], node.children.at(-1)];
    const words = first && last ? body.slice(rangeOf(first).start, rangeOf(last).end) : '';
    return `${words}<!-- was a link to ${url.replace(/[>|]/g, encodeURIComponent)} -->`;
  });
  if (dead.size > 0) notes.push(`Links that lead nowhere here, now text: ${[...dead].join(', ')}`);
  return settled;
}

const placeholders = /(?:\$\{(?:[^{}\n`]|\{[^{}\n`]{0,200}\}){0,200}\})+|\$\{\w*/g;

/** Outside code, the check takes text such as ${jndi:ldap://host} for a mistyped shared value. */
function settlePlaceholders(body: string, { values }: FileCheckContext, notes: string[]): string {
  return replaceOutsideCode(body, placeholders, (match) => {
    const reference = { role: 'prose' as const, path: [], line: 0, text: match[0] };
    const isInAddress = /\](\(|: *)\S*$/.test(textAround(match)[0]);
    if (isInAddress || !values || sharedValueFaults(reference, values).length === 0)
      return match[0];
    notes.push(`Made ${match[0]} code, so that it shows as typed.`);
    return `\`${match[0]}\``;
  });
}

/** Takes out of an imported post's body what would stop the build, and lists it for a person. */
export function tieLooseEnds(
  post: ContentFile,
  context: FileCheckContext,
  notes: string[],
): string {
  const body = settlePictures(settlePlaceholders(post.body, context, notes), notes);
  return settleLinks(body, post, context, notes);
}
