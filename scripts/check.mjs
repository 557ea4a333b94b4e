// Runs the content check from a bundle: loading its libraries file by file takes most of its time.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { ensurePackages } from './setup/packages.mjs';

const root = join(import.meta.dirname, '..');
const folder = join(root, '.generated');
const bundle = join(folder, 'check.cjs');
const compiled = join(folder, 'check.compiled');
const inputList = join(folder, 'check-inputs.json');

function isCurrent() {
  try {
    const built = statSync(bundle).mtimeMs;
    const inputs = JSON.parse(readFileSync(inputList, 'utf8'));
    return inputs.every((file) => statSync(join(root, file)).ctimeMs < built);
  } catch {
    return false;
  }
}

// Writes atomically, because another check may be reading the file.
function replace(file, bytes) {
  writeFileSync(`${file}.${process.pid}`, bytes);
  renameSync(`${file}.${process.pid}`, file);
}

async function makeBundle() {
  // A fresh clone and a changed lock file both need a new bundle, so install packages here.
  await ensurePackages(root);
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['scripts/check.ts'],
    bundle: true,
    platform: 'node',
    external: ['sharp', 'fontkit', 'subset-font', 'check-links'],
    // The bundle runs as a plain script, which can require but cannot import.
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    metafile: true,
    write: false,
  });
  const sources = Object.keys(metafile.inputs).filter((file) => !file.includes('node_modules/'));
  mkdirSync(folder, { recursive: true });
  writeFileSync(inputList, JSON.stringify([...sources, 'package-lock.json']));
  replace(bundle, outputFiles[0].contents);
}

/** Compiling the bundle is a third of a run, so V8's result is kept for the next. */
function runBundle() {
  const isCompiled = existsSync(compiled) && statSync(compiled).mtimeMs > statSync(bundle).mtimeMs;
  const script = new Script(`(require) => {${readFileSync(bundle, 'utf8')}\n}`, {
    filename: bundle,
    cachedData: isCompiled ? readFileSync(compiled) : undefined,
  });
  if (!isCompiled || script.cachedDataRejected) {
    process.on('exit', () => replace(compiled, script.createCachedData()));
  }
  script.runInThisContext()(createRequire(bundle));
}

if (!isCurrent()) await makeBundle();
runBundle();
