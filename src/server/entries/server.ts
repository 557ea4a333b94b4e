import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { reportFailure } from '../../lib/failure';
import { runQueueCommand } from '../queue-command';
import { readSettings } from '../settings';
import { startSite } from '../start-site';
import { bakedContent } from './baked-content';

async function serve(): Promise<void> {
  // This runs as dist/server.cjs.
  const site = await startSite(join(__dirname, '..'), bakedContent, readSettings(process.env));

  // The handlers stay on: Ctrl+C arrives twice, from the terminal and from npm.
  const stopped = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  console.log(site.greeting);
  site.startSending();
  // `npm run serve` waits for this before it stops the server of the build before.
  process.send?.('ready');

  await stopped;
  console.log('Stopping, once what is due has been sent…');
  await site.close();
}

async function main([command, ...args]: string[]): Promise<void> {
  if (command !== 'queue') return serve();
  const text = await runQueueCommand(args, process.env);
  // The process ends next, which would cut off what a pipe has not yet taken.
  await new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
}

// On a large host V8 lets garbage pile up, and a flood of posts then takes far more memory.
setFlagsFromString('--optimize-for-size --semi-space-growth-factor=1');

// A log reader that has gone, as after `| head`, must not take an enquiry down with it.
process.stdout.on('error', () => {});

// Past a limit on file size a write should fail, where the lock library would end the process.
process.on('SIGXFSZ', () => {});

void main(process.argv.slice(2))
  .catch(reportFailure)
  .finally(() => process.exit());
