import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

export interface Derived {
  /** Relative to public/. */
  file: string;
  /** The file's inputs. It is remade when they change. */
  source(): string | Uint8Array;
  /** Without this, the file holds its source. */
  make?(): Promise<Buffer>;
}

// Enough to keep Node's worker threads busy without holding every page in memory.
const atOnce = 4;

/** Makes each file whose source has changed since the last build, and removes those not listed. */
export async function refreshDerived(
  directory: string,
  name: string,
  wanted: Derived[],
): Promise<void> {
  const ledgerFile = join(directory, '..', '.cache', 'derived', `${name}.json`);
  const last = existsSync(ledgerFile)
    ? (JSON.parse(readFileSync(ledgerFile, 'utf8')) as Record<string, string>)
    : {};
  const next: Record<string, string> = {};

  const queue = wanted.values();
  const work = async (): Promise<void> => {
    for (const { file, source, make = source } of queue) {
      const target = join(directory, file);
      next[file] = createHash('sha256').update(source()).digest('base64');
      if (next[file] === last[file] && existsSync(target)) continue;
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, await make());
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));

  for (const file of Object.keys(last)) {
    if (!next[file]) rmSync(join(directory, file), { force: true });
  }
  mkdirSync(dirname(ledgerFile), { recursive: true });
  writeFileSync(ledgerFile, JSON.stringify(next));
}
