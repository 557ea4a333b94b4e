import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { Presets, SingleBar } from 'cli-progress';
import { Failure } from '../src/lib/failure';
import { importWordPress } from '../src/wordpress';
import { command, interrupted } from './lib/processes';

// On a large machine, Node lets garbage grow to several times what the import holds.
setFlagsFromString('--heap-growing-percent=40');

const usage = `Usage: npm run import -- FILE [--uploads DIR] [--content DIR]

  FILE           A WordPress export, from Tools → Export
  --uploads DIR  A copy of wp-content/uploads. Without it, pictures are fetched from the old site
  --content DIR  Use this content folder instead of content/`;

function readOptions(): { file: string; uploads?: string; content?: string } {
  const options = { uploads: { type: 'string' }, content: { type: 'string' } } as const;
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const [file, ...others] = positionals;
    if (file && others.length === 0) return { file, ...values };
  } catch (error) {
    throw new Failure(`${(error as Error).message}\n\n${usage}`);
  }
  throw new Failure(usage);
}

// npm runs a script in the project's root, wherever it was typed.
const asTyped = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

command(async () => {
  const { file, uploads, content } = readOptions();
  const format = '{bar} {value} of {total} posts and pages, with their pictures';
  const bar = new SingleBar(
    { format, noTTYOutput: true, notTTYSchedule: 10_000 },
    Presets.shades_classic,
  );
  function onProgress(done: number, total: number): void {
    interrupted.throwIfAborted();
    if (bar.isActive) bar.update(done);
    else bar.start(total, done);
  }
  const options = {
    directory: content ? asTyped(content) : 'content',
    uploads: uploads && asTyped(uploads),
    onProgress,
  };
  console.log(await importWordPress(asTyped(file), options).finally(() => bar.stop()));
});
