import { useEffect, useState } from 'react';
import { defaultLists, readEntry, type ContentFile } from '../../engine/read/entry';
import { identify } from '../../engine/read/identify';
import { root } from '../files';

/** The content as it was last saved. */
export interface SavedSite {
  contentFiles: ContentFile[];
  /** The addresses of pictures, downloads and static files. */
  files: string[];
  texts: ReadonlyMap<string, string | undefined>;
}

export interface Saved {
  /** The same object, until a file changes. */
  read(): Promise<SavedSite>;
  latest?: SavedSite;
}

export function watchSaved(
  list: () => Promise<Map<string, string | undefined>>,
  staticFiles: string[],
): Saved {
  const saved: Saved = {
    async read() {
      const texts = new Map(
        [...(await list())].map(([path, text]) => [path.slice(root.length), text]),
      );
      const old = saved.latest;
      const isKept = (file: string): boolean =>
        old?.texts.has(file) === true && old.texts.get(file) === texts.get(file);
      if (old?.texts.size === texts.size && [...texts.keys()].every(isKept)) return old;

      const known = new Map(old?.contentFiles.map((each) => [each.file, each]));
      const contentFiles: ContentFile[] = [];
      const files = [...staticFiles];
      for (const [file, text = ''] of texts) {
        const { role } = identify(file);
        if (role === 'image' || role === 'file') files.push(`/${file}`);
        if (role === 'entry')
          contentFiles.push((isKept(file) && known.get(file)) || readEntry(file, text));
      }
      saved.latest = {
        texts,
        files,
        contentFiles: [...contentFiles, ...defaultLists(contentFiles)],
      };
      return saved.latest;
    },
  };
  return saved;
}

/** The site as it is when a form opens. Undefined until the first files have arrived. */
export function useSavedSite(saved: Saved): SavedSite | undefined {
  const [site, setSite] = useState(saved.latest);
  const isReady = Boolean(site?.texts.size);
  useEffect(() => {
    const read = (): void => void saved.read().then(setSite, () => undefined);
    read();
    const timer = isReady ? undefined : setInterval(read, 300);
    return () => clearInterval(timer);
  }, [saved, isReady]);
  return isReady ? site : undefined;
}
