import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { mostWaiting } from '../../src/email/queue/allowance';
import { createJob } from '../../src/email/queue/job';
import { fileStore } from '../../src/email/store/file-store';
import { folderFiles } from '../../src/email/store/folder';
import type { Posted } from '../../src/features/forms/emails';
import { contactFields } from '../../src/features/forms/contact-fields';
import { interrupted } from '../lib/processes';
import { median, megabytes, milliseconds, plain, times } from './figures';
import { addressOf, enquire, healthOf, type Rig } from './provider';
import { measureRow, type Row } from './report';

/** The most memory that a process holds at any sample in the next `timeMs`. */
async function peakMemory(pid: number | undefined, timeMs: number): Promise<number> {
  let peak = 0;
  for (const end = performance.now() + timeMs; performance.now() < end;) {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', `${pid}`]);
    peak = Math.max(peak, Number(stdout) * 1024);
    await delay(100, undefined, { signal: interrupted });
  }
  return peak;
}

/** Until the home page has been served, as the median of five. */
async function startTime({ start }: Rig): Promise<number> {
  const samples: number[] = [];
  for (let run = 0; run < 5; run += 1) {
    const started = performance.now();
    const server = await start({});
    await (await fetch(server.url)).text();
    samples.push(performance.now() - started);
    await server.kill();
  }
  return median(samples);
}

/** Each waits as an email of its own, which is the most work for the server. */
async function fill(dataDirectory: string, size: number): Promise<void> {
  const { emails } = fileStore(folderFiles(join(dataDirectory, 'queue')));
  const longest = 'بِ'.repeat(contactFields.message.longest);
  for (let visitor = 0; visitor < size; visitor += 1) {
    const message = visitor % 10 === 0 ? longest : 'A test in May, please.';
    const enquiry = { firstName: 'Ada', email: addressOf(visitor), message };
    const content: Posted = { enquiry, source: { utm: {} }, language: 'en-GB', suspect: false };
    const job = { key: `${visitor}`, reference: `${visitor}`, content };
    await emails.put(createJob({ ...job, kind: 'notification', lane: 'unproven' }, Date.now()));
  }
}

export async function longQueue(rig: Rig): Promise<Row[]> {
  const size = mostWaiting.unproven;
  const usual = await startTime(rig);
  await rig.steer('faults', { kind: 'refuse' });

  await fill(rig.dataDirectory, size);

  const whenFull = await startTime(rig);
  const { url, pid } = await rig.start({});
  const peak = await peakMemory(pid, 45_000);
  const { timeMs, isSafe } = await enquire(url, size);
  return [
    measureRow('Long queue: waiting', (await healthOf(url)).backlog, plain, { atLeast: size }),
    measureRow('Long queue: start, against the usual', whenFull / usual, times, { under: 2 }),
    measureRow('Long queue: peak resident memory', peak, megabytes, { under: 200e6 }),
    measureRow('Long queue: refusal of one more', isSafe ? Infinity : timeMs, milliseconds, {
      under: 1000,
    }),
  ];
}
