import { entriesOf, type Entry } from '../content/schema/kind';
import { postKind } from '../features/blog/kind';
import { slugOf } from '../lib/slug';
import type { Item } from './export';
import { plainText } from './fields';
import type { Note } from './notes';

const longestTag = 60;
const archives: Partial<Record<string, string>> = { category: 'category', post_tag: 'tag' };

export interface Tag {
  name: string;
  /** Its old archive, such as /category/news. */
  archive: string;
}

/** Gives a post's categories and tags as tags, each spelt as the site first spelt it. */
export function tagReaderFor(entries: readonly Entry[]): (item: Item, note?: Note) => Tag[] {
  const existing = entriesOf(postKind, entries).flatMap(({ record }) => record.tags ?? []);
  const spellings = new Map(existing.map((tag) => [slugOf(tag), tag]));
  return ({ terms }, note) =>
    terms.flatMap(({ taxonomy, slug, name: written }) => {
      if (!archives[taxonomy] || slug === 'uncategorized') return [];
      // C, C# and C++ would share one address, and a comma would make two tags.
      const name = plainText(
        written
          .replace(/(?<=\w)#/g, ' sharp')
          .replaceAll('++', ' plus plus')
          .replaceAll(',', ' '),
      );
      const key = slugOf(name);
      if (!key || key === 'index' || name.length > longestTag) {
        note?.('leftOut', `the tag “${written}”`);
        return [];
      }
      if (!spellings.has(key)) spellings.set(key, name);
      return { name: spellings.get(key) ?? name, archive: `/${archives[taxonomy]}/${slug}` };
    });
}
