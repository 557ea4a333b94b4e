import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { replaceFile } from '../lib/replace-file';
import { headerRules } from './headers';
import type { RelayContent } from '../server/relay-content';
import { buildSettings } from './settings';

export const functionBundle = '.generated/function.bundle';

const bundles = [
  { entry: 'server.ts', output: 'dist/server.cjs', banner: '#!/usr/bin/env node', mode: 0o755 },
  // The name must not end in "js", or Gatsby would run Babel on it again.
  { entry: 'function.ts', output: functionBundle, banner: '', mode: 0o644 },
];

// Stubs BullMQ's other databases and child processes, which a host's bundler would try to resolve.
const withoutUnused: Plugin = {
  name: 'without-unused',
  setup({ onResolve, onLoad }) {
    const filter = /^(pg|@valkey\/valkey-glide|\.\/child-processor)$/;
    onResolve({ filter }, ({ path }) => ({ path, namespace: 'unused' }));
    onLoad({ filter, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** Gatsby watches the function's bundle: it must not see half a file, or recompile for nothing. */
async function writeIfChanged(file: string, text: string, mode: number): Promise<void> {
  if ((await readFile(file, 'utf8').catch(() => undefined)) === text) return;
  await mkdir(dirname(file), { recursive: true });
  await replaceFile(file, text, mode);
}

/** Writes the server and the forms' functions, each as one file that needs only Node. */
export async function bundleServer(
  root: string,
  content: RelayContent,
  nextChange = Infinity,
): Promise<void> {
  const writing = bundles.map(async ({ entry, output, banner, mode }) => {
    const { outputFiles } = await build({
      absWorkingDir: root,
      entryPoints: [`src/server/entries/${entry}`],
      bundle: true,
      minify: true,
      platform: 'node',
      target: 'node20',
      plugins: [withoutUnused],
      banner: { js: banner },
      define: {
        'process.env.NODE_ENV': '"production"',
        RELAY_CONTENT: JSON.stringify(content),
        NEXT_CHANGE: String(nextChange),
        HEADER_RULES: JSON.stringify(headerRules(buildSettings())),
      },
      write: false,
    });
    await writeIfChanged(join(root, output), outputFiles.map(({ text }) => text).join(''), mode);
  });
  await Promise.all(writing);
}

/** Writes a stub that answers 503, so that src/api compiles while the form's content has errors. */
export async function suspendFunction(root: string): Promise<void> {
  const unavailable =
    'exports.contactFunction = exports.formsFunction = exports.newsletterFunction = (_, response) => response.status(503).end();';
  await writeIfChanged(join(root, functionBundle), unavailable, 0o644);
}
