import { randomInt } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';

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
