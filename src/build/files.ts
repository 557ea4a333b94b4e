import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { refreshDerived } from './post-build/derived';

export const withSizes = (addresses: string[]): [string, number][] =>
  addresses.map((address) => [address, statSync(join('content', address)).size]);

/** Where the files that forms send are published. */
export const sentFilesPath = '/files/sent';

/** Only someone who has the file can work this out, and it lasts from build to build. */
export function secretAddressOf(address: string): string {
  // Not the file's plain hash, which a firm might publish.
  const hash = createHash('sha256')
    .update(sentFilesPath)
    .update(readFileSync(join('content', address)));
  return `${sentFilesPath}/${hash.digest('hex').slice(0, 32)}/${basename(address)}`;
}

/** Takes each file's address in content/, and the one to publish it at. */
export const copyFiles = (files: (readonly [string, string])[]): Promise<void> =>
  refreshDerived(
    'public',
    'files',
    files.map(([from, to]) => ({
      file: to.normalize(),
      source() {
        const { size, ctimeMs } = statSync(join('content', from));
        return `${size} ${ctimeMs}`;
      },
      make: () => readFile(join('content', from)),
    })),
  );
