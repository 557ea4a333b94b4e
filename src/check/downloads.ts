import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileProblem, type Problem } from '../content/problem';
import type { Content } from '../engine/read/load';
import { listFiles } from '../lib/list-files';
import { builtFiles, findTargets } from './targets';

const largestKey = 200_000;
const privateKey = /^-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----/m;

/** What is wrong with the files that are published as they are. */
export function downloadProblems(directory: string, { files, contentFiles }: Content): Problem[] {
  const leaks = files.flatMap((address) => {
    const path = join(directory, address);
    if (statSync(path).size > largestKey || !privateKey.test(readFileSync(path, 'latin1')))
      return [];
    const message =
      'This holds a private key. Remove it, revoke the key, and publish only the public one.';
    return fileProblem(address.slice(1), message);
  });

  const inStatic = listFiles(join(directory, '..', 'static'));
  if (inStatic.length === 0) return leaks;
  const made = findTargets(
    contentFiles.filter(({ language }) => !language),
    files,
  );
  const clashes = inStatic.flatMap((file) => {
    const address = `/${file}`;
    const page = made.pages.get(address.replace(/\/index\.html$/, ''));
    if (!made.files.has(address) && !(page && made.dueOf(page) <= Date.now())) return [];
    const remedy =
      address.endsWith('/security.txt') && builtFiles.includes(address)
        ? 'Put its fields under securityTxt in site.md, and remove it.'
        : 'Rename or remove it.';
    return fileProblem(
      `../static/${file}`,
      `The build writes its own ${address} over this. ${remedy}`,
    );
  });
  return [...leaks, ...clashes];
}
