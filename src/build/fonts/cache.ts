import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { replaceFile } from '../../lib/replace-file';
import type { CutFacts, Order } from './cut';

/** A subset. One with no letters has no `url`. */
export interface Cut extends CutFacts {
  url?: string;
  /** Its folder in the cache. */
  folder: string;
}

// Raise this when cutFont would give other bytes or facts for the same order.
const recipe = 1;

// Not in .cache/, which is emptied whenever the code changes.
const cacheOf = (root: string): string => join(root, '.generated', 'fonts');

const hashOf = (...parts: (string | Buffer)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');

export const fileOf = ({ folder }: Pick<Cut, 'folder'>): string => join(folder, 'font.woff2');

export async function cachedCut(root: string, source: Buffer, order: Order): Promise<Cut> {
  const folder = join(cacheOf(root), hashOf(source, JSON.stringify([recipe, order])).slice(0, 20));
  const record = join(folder, 'facts.json');
  const known = await readFile(record, 'utf8').catch(() => undefined);
  if (known) return { ...(JSON.parse(known) as Cut), folder };

  const { facts, bytes } = await (await import('./cut')).cutFont(source, order);
  const url = bytes && `/fonts/own-${order.face}-${order.part}-${hashOf(bytes).slice(0, 8)}.woff2`;
  await mkdir(folder, { recursive: true });
  if (bytes) await writeFile(fileOf({ folder }), bytes);
  // Last, so that a build that is stopped leaves no record without its font.
  await replaceFile(record, JSON.stringify({ ...facts, url }), 0o644);
  return { ...facts, url, folder };
}

/** Deletes the other subsets from the cache. */
export async function pruneCuts(root: string, used: readonly Cut[]): Promise<void> {
  const kept = new Set(used.map(({ folder }) => basename(folder)));
  for (const name of await readdir(cacheOf(root)).catch(() => [])) {
    if (!kept.has(name)) await rm(join(cacheOf(root), name), { recursive: true });
  }
}
