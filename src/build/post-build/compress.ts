import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { listFiles } from '../../lib/list-files';
import { refreshDerived, type Derived } from './derived';

const compressible = /\.(css|html|js|json|svg|txt|wasm|webmanifest|xml)$/;
const smallest = 300;

// Brotli's top qualities save about a tenth but are many times slower. Only this many bytes get
// them, shallowest paths first. That covers the whole of a typical site.
const bytesAtBest = 4_000_000;

const depth = (file: string): number => file.split('/').length;

/** Leaves a .br and a .gz beside each text file, so that the server never compresses. */
export function compressFiles(directory: string): Promise<void> {
  let budget = bytesAtBest;
  const siblings = listFiles(directory)
    .filter((file) => compressible.test(file) && !file.startsWith('files/'))
    .sort((a, b) => depth(a) - depth(b))
    .flatMap((file): Derived[] => {
      const { size } = statSync(join(directory, file));
      if (size < smallest) return [];
      const best = !/^(admin|search-index)\//.test(file) && (budget -= size) > 0;
      // 11 is 2% smaller than 10 and three times slower, so it is kept for the main pages.
      const quality = best ? (depth(file) <= 2 ? 11 : 10) : 5;
      const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
      const source = (): Buffer => readFileSync(join(directory, file));
      return [
        { file: `${file}.br`, source, make: () => promisify(brotliCompress)(source(), { params }) },
        { file: `${file}.gz`, source, make: () => promisify(gzip)(source()) },
      ];
    });
  return refreshDerived(directory, 'compressed', siblings);
}
