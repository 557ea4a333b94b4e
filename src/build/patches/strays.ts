import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

// Safe to delete: Gatsby recreates these when it needs them.
const stray =
  /^(_gatsby|~partytown|chunk-map\.json|webpack\.stats\.json|(app|webpack-runtime)-[\da-f]{20}\.js)$/;

/** Takes out Gatsby's working files, and its own empty scripts. */
export function removeStrays(directory: string): void {
  for (const name of readdirSync(directory).filter((each) => stray.test(each))) {
    rmSync(join(directory, name), { recursive: true });
  }
}
