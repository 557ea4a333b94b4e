import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { replaceFile } from '../../lib/replace-file';
import { minuteMs } from '../clock';
import type { Files } from './file-store';

const ignoring =
  (...codes: string[]) =>
  (error: NodeJS.ErrnoException): undefined => {
    if (!codes.includes(error.code ?? '')) throw error;
  };

// The lock of a killed process is free after 5 s.
const lockOptions = { realpath: false, stale: 5000, update: 1000, onCompromised: () => undefined };

/** A killed process can leave a lock, or half of a file with a visitor's words in it. */
async function removeIfAbandoned(path: string): Promise<void> {
  const stats = await stat(path).catch(ignoring('ENOENT'));
  if (!stats || Date.now() - stats.mtimeMs < minuteMs) return;
  await rm(path, { recursive: true, force: true });
}

/** Files that only their owner can read. Several processes may share them. */
export function folderFiles(root: string): Files {
  const fileOf = (path: string): string => join(root, `${path}.json`);
  return {
    async list(folder) {
      const names = (await readdir(join(root, folder)).catch(ignoring('ENOENT'))) ?? [];
      const leftovers = names.filter((name) => /\.json\.(\d+|lock)$/.test(name));
      await Promise.all(leftovers.map((name) => removeIfAbandoned(join(root, folder, name))));
      return names.filter((name) => /^[^.].*\.json$/.test(name)).map((name) => name.slice(0, -5));
    },
    read: (path) => readFile(fileOf(path), 'utf8').catch(ignoring('ENOENT')),
    async write(path, text) {
      await mkdir(dirname(fileOf(path)), { recursive: true, mode: 0o700 });
      await replaceFile(fileOf(path), text, 0o600);
    },
    delete: (path) => rm(fileOf(path), { force: true }),
    async lock(path) {
      const unlock = await lock(fileOf(path), lockOptions).catch(ignoring('ELOCKED', 'ENOENT'));
      return unlock && (() => unlock().catch(ignoring('ERELEASED')));
    },
  };
}
