import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import type * as Build from '.';

const outfile = resolve('.generated', 'build.cjs');

const { outputFiles } = buildSync({
  entryPoints: ['src/build/index.ts'],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  write: false,
});

for (const { text } of outputFiles) {
  if (existsSync(outfile) && readFileSync(outfile, 'utf8') === text) continue;
  // Gatsby's workers load it too, and none may read half a file.
  mkdirSync(dirname(outfile), { recursive: true });
  writeFileSync(`${outfile}.${process.pid}`, text);
  renameSync(`${outfile}.${process.pid}`, outfile);
}

/**
 * index.ts, compiled by esbuild. Gatsby compiles whatever its own files import with Parcel, which
 * would add a quarter to a first build.
 */
export const build = createRequire(outfile)(outfile) as typeof Build;
