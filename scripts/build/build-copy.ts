import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../src/lib/environment';
import { projectRoot } from '../lib/processes';
import { buildIfStale } from './build-site';
import { listSources } from './build-stamp';

export interface CopyOptions {
  /** Each name has its own folder, and keeps its own cache between runs. */
  name?: string;
  /** The folder to use as content/. */
  content?: string;
  env?: Environment;
  /** Shows the build's steps in place of Gatsby's output. */
  quiet?: boolean;
  /** Changes the fresh copy of the sources before it is built. */
  edit?(root: string): void | Promise<void>;
}

export const copyFolder = (name: string): string => join(projectRoot, '.generated', 'copies', name);

/** A fresh copy of the sources, which shares the installed packages. Returns its folder. */
export function copySources(name: string, content = 'content'): string {
  const root = copyFolder(name);
  mkdirSync(root, { recursive: true });

  for (const source of listSources(root)) rmSync(join(root, source), { recursive: true });
  for (const source of listSources(projectRoot)) {
    const options = { recursive: true, preserveTimestamps: true };
    cpSync(join(projectRoot, source === 'content' ? content : source), join(root, source), options);
  }

  const packages = join(root, 'node_modules');
  if (!existsSync(packages)) {
    // Remove the old symlink first: it dangles if the project has moved.
    rmSync(packages, { force: true });
    symlinkSync(join(projectRoot, 'node_modules'), packages, 'junction');
  }
  return root;
}

/** Builds a variation of the site without touching the real one. Resolves to its folder. */
export async function buildCopy({
  name = 'copy',
  content,
  env,
  quiet,
  edit,
}: CopyOptions): Promise<string> {
  const root = copySources(name, content);
  await edit?.(root);
  await buildIfStale(root, { ...process.env, ...env }, { quiet });
  return root;
}
