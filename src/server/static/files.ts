import { hash } from 'node:crypto';
import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { listFiles } from '../../lib/list-files';

export interface SiteFile {
  location: string;
  etag: string;
  /** Set if the file is held in memory, where a rebuild cannot reach it. */
  bytes?: Buffer;
}

const megabyte = 1024 * 1024;
const isLarge = ({ size }: Stats): boolean => size > 4 * megabyte;

// By content where that is cheap, so that a page keeps its tag across builds and instances.
const tagOf = (source: Buffer | Stats): string =>
  Buffer.isBuffer(source)
    ? `"${hash('sha256', source, 'base64url').slice(0, 22)}"`
    : `"${source.size}-${Math.round(source.mtimeMs)}"`;

export const fileInMemory = (bytes: Buffer): SiteFile => ({
  location: '',
  etag: tagOf(bytes),
  bytes,
});

/** Leaves out links, which could lead out of the folder, and hidden files. */
const servable = (directory: string): { name: string; stats: Stats }[] =>
  listFiles(directory, (path) => /(^|\/)\.(?!well-known$)[^/]*$/.test(path))
    .map((path) => ({ name: `/${path}`, stats: lstatSync(join(directory, path)) }))
    .filter(({ stats }) => stats.isFile());

/** One build's files, by path. The smallest get the memory, so downloads never crowd out pages. */
export function readFiles(directory: string, room: number = 16 * megabyte): Map<string, SiteFile> {
  const files = new Map<string, SiteFile>();
  for (const { name, stats } of servable(directory).sort((a, b) => a.stats.size - b.stats.size)) {
    const location = join(directory, name);
    const bytes = isLarge(stats) ? undefined : readFileSync(location);
    room -= stats.size;
    files.set(name, { location, etag: tagOf(bytes ?? stats), ...(room >= 0 && { bytes }) });
  }
  return files;
}

/** A rebuild must never put new files among old ones. A file that has gone counts as changed. */
export const isUnchanged = ({ location, etag }: SiteFile): Promise<boolean> =>
  stat(location)
    .then(async (stats) => tagOf(isLarge(stats) ? stats : await readFile(location)) === etag)
    .catch(() => false);
