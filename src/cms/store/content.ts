import { defaultLists, readEntry, type ContentFile } from '../../engine/read/entry';
import { identify } from '../../engine/read/identify';
import { originalOf, plainName } from '../files';
import type { Changes, Repository, StoredFile } from './repository';

export interface Snapshot {
  contentFiles: ContentFile[];
  /** The addresses of pictures and downloads. */
  images: string[];
}

export interface Page extends StoredFile {
  /** The name that Decap knows it by. */
  name: string;
  contentFile: ContentFile;
}

/** The published content at one moment. */
export interface Site extends Snapshot {
  pages: Page[];
  find(name: string): Page | undefined;
}

export interface ContentStore {
  /** Asks what has changed, and reads only that. */
  snapshot(): Promise<Site>;
  /** The last answer, without asking. */
  latest(): Site;
}

function siteOf(pages: Page[], images: string[]): Site {
  const contentFiles = pages.map(({ contentFile }) => contentFile);
  return {
    pages,
    images,
    contentFiles: [...contentFiles, ...defaultLists(contentFiles)],
    find(file) {
      const wanted = plainName(file);
      return pages.find(({ name }) => name === wanted);
    },
  };
}

/** Keeps each file's bytes. Decap would skip `.markdown` files and take every file for UTF-8. */
export function openStore(repository: Pick<Repository, 'changes'>): ContentStore {
  const pages = new Map<string, Page>();
  const images = new Set<string>();
  let site = siteOf([], []);
  let queue: Promise<unknown> = Promise.resolve();

  function apply({ whole, changed, removed }: Changes): Site {
    if (!whole && changed.length + removed.length === 0) return site;
    if (whole) for (const each of [pages, images]) each.clear();
    for (const file of removed) {
      pages.delete(file);
      images.delete(`/${file}`);
    }
    for (const { file, bytes } of changed) {
      if (bytes)
        pages.set(file, {
          file,
          bytes,
          name: plainName(file),
          contentFile: readEntry(file, bytes),
        });
      else if (['image', 'file'].includes(identify(file).role)) images.add(`/${file}`);
    }
    site = siteOf([...pages.values()], [...images]);
    return site;
  }

  return {
    latest: () => site,
    snapshot() {
      // One at a time, because each answer builds on the last.
      const next = queue.then(() => repository.changes()).then(apply);
      queue = next.catch(() => undefined);
      return next;
    },
  };
}

export const translationsOf = (page: Page, { pages }: Site): Page[] =>
  pages.filter(({ contentFile, name }) => contentFile.language && originalOf(name) === page.name);

/** The site as it would be with these files written and those removed. */
export function withChanges(
  { contentFiles, images }: Snapshot,
  changed: { file: string; bytes?: Uint8Array }[],
  removed: string[] = [],
): Snapshot {
  const replaced = new Set([...removed, ...changed.map(({ file }) => file)]);
  return {
    contentFiles: [
      ...contentFiles.filter(({ file }) => !replaced.has(file)),
      ...changed.flatMap(({ file, bytes }) => (bytes === undefined ? [] : readEntry(file, bytes))),
    ],
    images: [
      ...images.filter((address) => !replaced.has(address.slice(1))),
      ...changed.flatMap(({ file, bytes }) => (bytes === undefined ? `/${file}` : [])),
    ],
  };
}
