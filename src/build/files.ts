import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { refreshDerived } from './post-build/derived';

export const withSizes = (addresses: string[]): [string, number][] =>
  addresses.map((address) => [address, statSync(join('content', address)).size]);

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
