import { randomInt } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Failure } from './failure';

// Not write-file-atomic or atomically: on a full disk both take a short write for a whole one.

/** Leaves the old file or the whole of the new one, whatever fails. */
export async function replaceFile(path: string, data: string, mode: number): Promise<void> {
  const temporary = `${path}.${randomInt(2 ** 47)}`;
  try {
    await writeFile(temporary, data, { mode, flush: true });
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** The same for a writer's file, which keeps its permissions and any link that leads to it. */
export function rewriteFile(given: string, data: string | Uint8Array): void {
  const isNew = !existsSync(given);
  const path = isNew ? given : realpathSync(given);
  // The reader ignores a hidden file, should a crash leave this one behind.
  const temporary = join(dirname(path), `.${randomInt(2 ** 47)}`);
  try {
    writeFileSync(temporary, data, { flush: true });
    if (!isNew) chmodSync(temporary, statSync(path).mode);
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(`${given} could not be written (${code}), and is as it was.`);
  }
}
