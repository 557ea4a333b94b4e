import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const testCode = /^(src|plugins)\/.*(\btesting|\.test\.tsx?)$/;

/** The files at and below these paths, in a fixed order. Tests are no part of a build. */
export function listFiles(root: string, paths: string[]): string[] {
  return paths.toSorted().flatMap((path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats || testCode.test(path)) return [];
    if (!stats.isDirectory()) return [path];
    const children = readdirSync(join(root, path)).map((name) => `${path}/${name}`);
    return listFiles(root, children);
  });
}

export const digest = (data: string | Buffer): string =>
  createHash('sha256').update(data).digest('hex');

/** Hashes contents, not dates, so that switching branches and back triggers no rebuild. */
export function fingerprint(root: string, paths: string[], settings: object): string {
  const files = listFiles(root, paths).map((file) => [
    file,
    digest(readFileSync(join(root, file))),
  ]);
  return digest(JSON.stringify([files, settings]));
}
