import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hasBuild, removeStamp } from './build-stamp';

// dist/ goes last, because its stamp marks the build as complete.
const outputs = ['public', 'dist'];

const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

/** Gatsby writes in place, so the last good build is copied aside and put back on a failure. */
export async function keepingLastGood(root: string, build: () => Promise<void>): Promise<void> {
  const spare = join(root, '.generated', 'last-good');

  // If there is no complete build, keep the backup: a killed build left it, and it is still good.
  if (hasBuild(root)) {
    remove(spare);
    for (const folder of outputs) {
      cpSync(join(root, folder), join(spare, folder), {
        recursive: true,
        preserveTimestamps: true,
      });
    }
  }
  removeStamp(root);

  try {
    await build();
  } catch (error) {
    if (hasBuild(spare)) {
      for (const folder of outputs) {
        remove(join(root, folder));
        renameSync(join(spare, folder), join(root, folder));
      }
      console.error('The last good build is still in place.');
    }
    throw error;
  } finally {
    remove(spare);
  }
}
