// Also runs before the first install, so it cannot import any npm package.
import { stripVTControlCharacters } from 'node:util';

const redrawMs = 500;
const logEveryMs = 15_000;

/**
 * Shows a program as one step: a line that is redrawn in a terminal, or a line now and then in a
 * log. What the program prints is held back, and shown whole if it fails.
 *
 * @param {string} title
 * @param {import('node:child_process').ChildProcess} child Started with piped output.
 * @param {object} [options]
 * @param {(output: string) => string | undefined} [options.progressOf] How far it has come.
 * @param {AbortSignal} [options.interrupted] A program that is stopped has not failed.
 * @returns {Promise<{ succeeded: boolean, output: string }>}
 */
export async function showStep(title, child, { progressOf, interrupted } = {}) {
  const { stdout, stderr } = process;
  const redraws = stdout.isTTY && process.env.TERM !== 'dumb';
  const started = Date.now();
  const elapsed = () => `${Math.round((Date.now() - started) / 1000)} s`;
  const draw = (line) => stdout.write(redraws ? `\r${line}\x1b[K` : `${line}\n`);

  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (printed += text));
  }
  child.once('error', (error) => (printed += `${error.message}\n`));

  draw(`${title}…`);
  const showProgress = () => {
    const progress = progressOf?.(stripVTControlCharacters(printed));
    const line = `${title}… ${elapsed()}${progress ? `, ${progress}` : ''}`;
    // A line that wraps cannot be redrawn.
    draw(redraws && stdout.columns ? line.slice(0, stdout.columns - 1) : line);
  };
  const timer = setInterval(showProgress, redraws ? redrawMs : logEveryMs);
  const code = await new Promise((settle) => child.once('close', settle));
  clearInterval(timer);

  const output = stripVTControlCharacters(printed);
  const failed = code !== 0 && !interrupted?.aborted;
  const ending = interrupted?.aborted ? 'stopped after' : failed ? 'failed after' : 'done in';
  draw(`${title}: ${ending} ${elapsed()}.`);
  if (redraws) stdout.write('\n');
  if (failed) stderr.write(`\n${output.trim()}\n\n`);
  return { succeeded: code === 0, output };
}
