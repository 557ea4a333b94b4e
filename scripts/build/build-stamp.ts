import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicationAt } from '../../src/engine/publication';
import { loadContent, type Content } from '../../src/engine/read/load';
import type { Environment } from '../../src/lib/environment';
import { buildSettings } from './build-settings';
import { digest, fingerprint, listFiles } from './fingerprint';

/** A successful build writes this last. Without it, public/ may be incomplete or stale. */
export const stampFile = (root: string): string => join(root, 'dist', 'build-stamp');

const sourceNames =
  /^(content|defaults|plugins|src|static|gatsby-.+|package(-lock)?\.json|tsconfig\.json|\.env\.production|\.babelrc|\.browserslistrc)$/;

/** The top-level files and folders that a build reads. */
export const listSources = (root: string): string[] =>
  readdirSync(root).filter((name) => sourceNames.test(name));

/** What is published, and when, depends only on these files. */
export const englishIn = (root: string): Content =>
  loadContent(join(root, 'content'), { englishOnly: true });

export const fingerprintSources = (
  root: string,
  env: Environment,
  content = englishIn(root),
): string =>
  fingerprint(root, listSources(root), {
    ...buildSettings(env),
    until: publicationAt(Date.now(), content).nextChange(),
  });

// Names and sizes are enough to notice `gatsby clean` or `gatsby develop` run by hand.
function stampFor(root: string, sources: string): string {
  const output = listFiles(root, ['public', 'dist/server.cjs']);
  return digest(
    sources + output.map((file) => `${file} ${statSync(join(root, file)).size}`).join(),
  );
}

export const hasBuild = (root: string): boolean =>
  existsSync(stampFile(root)) && existsSync(join(root, 'public', 'index.html'));

export function isUpToDate(root: string, env: Environment): boolean {
  if (!hasBuild(root)) return false;
  return readFileSync(stampFile(root), 'utf8') === stampFor(root, fingerprintSources(root, env));
}

export function writeStamp(root: string, sources: string): void {
  writeFileSync(stampFile(root), stampFor(root, sources));
}

export function removeStamp(root: string): void {
  rmSync(stampFile(root), { force: true });
}
