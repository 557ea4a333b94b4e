import type { ContentFile } from '../../engine/read/entry';
import { isData } from '../../lib/records';
import { slugOf } from '../../lib/slug';

const wordsIn = (value: unknown): string[] =>
  Array.isArray(value) || isData(value)
    ? Object.entries(value).flatMap(([name, inner]) => (name === 'type' ? [] : wordsIn(inner)))
    : typeof value === 'string' || typeof value === 'number'
      ? [String(value)]
      : [];

const known = new WeakMap<ContentFile, { name: string; text: string }>();

function searchable(contentFile: ContentFile): { name: string; text: string } {
  const { file, data, body } = contentFile;
  const found = known.get(contentFile) ?? {
    name: slugOf(`${wordsIn(data?.title).join()} ${file.replace(/^.*\/|\.\w+$/g, '')}`),
    // A sentence is copied from the page, where a link shows only its words.
    text: slugOf([...wordsIn(data), body].join(' ').replace(/\]\([^)]*\)/g, '')),
  };
  known.set(contentFile, found);
  return found;
}

/**
 * The files that hold these words in this order, whatever the case and punctuation: first those
 * named so. If there are none, the files that hold every word.
 */
export function search(typed: string, files: ContentFile[]): ContentFile[] {
  const phrase = slugOf(typed);
  if (!phrase) return [];
  // A translation also holds the English, so it follows the page that it was made from.
  const contentFiles = [...files].sort((a, b) => Number(!!a.language) - Number(!!b.language));
  const named = contentFiles.filter((contentFile) => searchable(contentFile).name.includes(phrase));
  const holding = contentFiles.filter((contentFile) =>
    searchable(contentFile).text.includes(phrase),
  );
  if (named.length + holding.length > 0) return [...new Set([...named, ...holding])];
  const words = phrase.split('-');
  return contentFiles.filter((contentFile) =>
    words.every((word) => searchable(contentFile).text.includes(word)),
  );
}
