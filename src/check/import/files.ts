import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pictureExtension } from '../../content/images/picture';
import { identify } from '../../engine/read/identify';
import { digest } from '../../lib/digest';
import { listFiles } from '../../lib/list-files';
import { Failure } from '../../lib/failure';
import { rewriteFile } from '../../lib/replace-file';

/** What lies beside a bundle's index.md, by path within its folder. */
export interface Bundle {
  folder: string;
  pictures: string[];
  others: string[];
}

const isIndex = (file: string): boolean => /(^|\/)index\.(md|markdown|mdown)$/i.test(file);

export function readBundle(index: string): Bundle {
  const folder = dirname(index);
  const all = listFiles(folder, (path) => identify(path).role === 'ignored');
  const innerBundles = all.filter(isIndex).map((file) => `${dirname(file)}/`);
  const files = all.filter(
    (file) => !isIndex(file) && !innerBundles.some((inner) => file.startsWith(inner)),
  );
  const pictures = files.filter((file) => pictureExtension.test(file));
  return { folder, pictures, others: files.filter((file) => !pictureExtension.test(file)) };
}

function removeEmptyFolders(folder: string): void {
  for (const item of readdirSync(folder, { withFileTypes: true })) {
    if (item.isDirectory()) removeEmptyFolders(join(folder, item.name));
  }
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

export function moveBundle({ folder, pictures }: Bundle, destination: string): void {
  for (const picture of pictures) {
    mkdirSync(dirname(join(destination, picture)), { recursive: true });
    renameSync(join(folder, picture), join(destination, picture));
  }
  removeEmptyFolders(folder);
}

/** Saves the old bytes first, so that a failure loses nothing. Gives the path that holds them. */
export function savePost(from: string, to: string, bytes: Buffer, text: string): string {
  const original = `${to}.${digest(bytes).slice(0, 6)}.orig`;
  if (!existsSync(original)) rewriteFile(original, bytes);
  if (from !== to && existsSync(to)) throw new Failure(`${to} is in the way of ${from}.`);
  rewriteFile(to, text);
  if (from !== to) unlinkSync(from);
  return original;
}
