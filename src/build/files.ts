import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { publicFiles } from '../check/file-links';
import type { Entry } from '../content/schema/kind';
import type { Content } from '../engine/read/load';
import { refreshDerived } from './post-build/derived';

/** Each download's size, by its address. One that only unpublished pages link to waits with them. */
export const filesToPublish = (content: Content, published: readonly Entry[]): [string, number][] =>
  publicFiles(content, published).map((address) => [
    address,
    statSync(join('content', address)).size,
  ]);

export const copyFiles = (files: [string, number][]): Promise<void> =>
  refreshDerived(
    'public',
    'files',
    files.map(([address, size]) => ({
      file: address.normalize(),
      source: () => `${size} ${statSync(join('content', address)).ctimeMs}`,
      make: () => readFile(join('content', address)),
    })),
  );
