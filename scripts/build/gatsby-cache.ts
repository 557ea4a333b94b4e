import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { publicationAt } from '../../src/engine/publication';
import type { Content } from '../../src/engine/read/load';
import type { Environment } from '../../src/lib/environment';
import { buildSettings } from './build-settings';
import { englishIn, listSources } from './build-stamp';
import { fingerprint, listFiles } from './fingerprint';

// Gatsby follows changes to the content and static/, and UI components only render data. A change
// to any other source makes its cache stale.
const keepsCache = /^(content\/|static\/|src\/(design\/(?!theme)|features\/\w+\/ui\/))/;

const shapingData = (root: string): string[] =>
  listFiles(root, listSources(root)).filter((file) => !keepsCache.test(file));

interface CacheRecord {
  code: string;
  staticFiles: string[];
}

const recordFile = (root: string): string => join(root, '.generated', 'cache.json');

// These compiler caches invalidate themselves and save most of a rebuild's time, so keep them.
const selfChecking = ['webpack', '.parcel-cache'];

function clearResults(root: string): void {
  const cache = existsSync(join(root, '.cache')) ? readdirSync(join(root, '.cache')) : [];
  const stale = cache.filter((name) => !selfChecking.includes(name));
  for (const path of ['public', ...stale.map((name) => join('.cache', name))]) {
    rmSync(join(root, path), { recursive: true, force: true });
  }
}

// Unpublished files are in the cache key: Gatsby misses a file that comes due or is withdrawn.
function heldIn(content: Content): string[] {
  const now = Date.now();
  const { dueOf } = publicationAt(now, content);
  return content.contentFiles
    .filter((page) => !page.language && dueOf(page) > now)
    .map(({ file }) => file);
}

/** Keeps .cache/ and public/ for a quick rebuild, unless they could hold something stale. */
export function prepareCache(
  root: string,
  env: Environment,
  use: 'build' | 'develop',
  content = englishIn(root),
): void {
  const file = recordFile(root);
  const last = existsSync(file)
    ? (JSON.parse(readFileSync(file, 'utf8')) as CacheRecord)
    : undefined;
  const next: CacheRecord = {
    code: fingerprint(root, shapingData(root), {
      use,
      held: heldIn(content),
      ...buildSettings(env),
    }),
    staticFiles: listFiles(root, ['static']),
  };

  // Gatsby copies static/ into public/, but never takes a deleted file out again.
  const reusable =
    last?.code === next.code &&
    existsSync(join(root, '.cache')) &&
    last.staticFiles.every((name) => existsSync(join(root, name)));
  // Netlify's adapter moves the pages, and Gatsby would not write them again.
  if (!reusable || env.NETLIFY || env.NETLIFY_LOCAL) clearResults(root);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(next));
}

export function distrustCache(root: string): void {
  rmSync(recordFile(root), { force: true });
}
