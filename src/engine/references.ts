import type { Element } from 'hast';
import { SKIP, visit } from 'unist-util-visit';
import { decoded } from '../content/links';
import { markdownToHtmlTree } from '../content/markdown/parse';
import type { FieldPath } from '../content/problem';
import type { Copy } from './read/coerce';
import type { ContentFile } from './read/entry';

/** A piece of text, a link or an image in a file. Code is excluded. */
export interface Reference {
  role: 'words' | 'prose' | 'link' | 'image';
  path: FieldPath;
  line: number;
  text: string;
  alt?: string;
}

export const bodyOf = ({ body, bodyLine }: ContentFile): Copy => ({
  kind: 'markdown',
  path: [],
  line: bodyLine,
  text: body,
});

const isFootnoteLink = ({ properties }: Element): boolean =>
  'dataFootnoteRef' in properties || 'dataFootnoteBackref' in properties;

function inMarkdown({ text: source, path, line: firstLine }: Copy): Reference[] {
  const found: Reference[] = [];
  let line = firstLine;
  visit(markdownToHtmlTree(source), (node) => {
    if (node.position) line = firstLine + node.position.start.line - 1;
    const add = (role: Reference['role'], text: Element['properties'][string], alt?: string) =>
      found.push({ role, path, line, text: String(text ?? ''), alt });

    if (node.type === 'text') add('prose', node.value);
    if (node.type !== 'element') return;
    if (node.tagName === 'code') return SKIP;
    const { href, src, alt = '', title } = node.properties;
    if (node.tagName === 'a' && !isFootnoteLink(node)) add('link', decoded(String(href)));
    if (node.tagName === 'img') add('image', src, String(alt));
    for (const words of [alt, title]) if (words) add('words', words);
  });
  return found;
}

// Cached: parsing Markdown is most of the check, and the editor rechecks files on each save.
const known = new WeakMap<ContentFile['copy'], Reference[]>();

export function referencesIn(contentFile: ContentFile): Reference[] {
  const references = known.get(contentFile.copy) ?? findReferences(contentFile);
  known.set(contentFile.copy, references);
  return references;
}

function findReferences(contentFile: ContentFile): Reference[] {
  return [...contentFile.copy, bodyOf(contentFile)].flatMap((copy): Reference[] => {
    if (copy.kind === 'markdown') return copy.text ? inMarkdown(copy) : [];
    const { kind, path, line, text } = copy;
    const role = kind === 'link' || kind === 'file' ? 'link' : kind === 'image' ? kind : 'words';
    return [{ role, path, line, text }];
  });
}

/** Each match of a global pattern, with the line that it is on. */
export function* matchesIn(
  { text, line }: Pick<Reference, 'text' | 'line'>,
  pattern: RegExp,
): Generator<{ match: string; line: number }> {
  for (const [index, each] of text.split('\n').entries())
    for (const [match] of each.matchAll(pattern)) yield { match, line: line + index };
}
