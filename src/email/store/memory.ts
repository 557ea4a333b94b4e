import type { Files } from './file-store';

/** Files that end with the process. */
export function memoryFiles(): Files {
  const texts = new Map<string, string>();
  const locked = new Set<string>();
  return {
    list: async (folder) =>
      [...texts.keys()]
        .filter((path) => path.startsWith(`${folder}/`))
        .map((path) => path.slice(folder.length + 1)),
    read: async (path) => texts.get(path),
    write: async (path, text) => void texts.set(path, text),
    delete: async (path) => void texts.delete(path),
    async lock(path) {
      if (locked.has(path)) return undefined;
      locked.add(path);
      return async () => void locked.delete(path);
    },
  };
}

const noStore = Object.assign(new Error('This host has no store.'), { code: 'there is no store' });

/** For a host where nothing lasts. It is empty, and refuses every write. */
export const noFiles: Files = { ...memoryFiles(), write: () => Promise.reject(noStore) };
