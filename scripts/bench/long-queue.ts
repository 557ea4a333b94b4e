import { execFile } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { mostWaiting } from '../../src/email/queue/allowance';
import { fields } from '../../src/features/contact/fields';
import { interrupted } from '../lib/processes';
import { median, megabytes, milliseconds, plain, times } from './figures';
import { enquire, healthOf, type Rig } from './provider';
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

export async function longQueue(rig: Rig): Promise<Row[]> {
  const size = mostWaiting.unproven;
  const usual = await startTime(rig);
  await rig.steer('faults', { kind: 'refuse' });

  // With no daily limit each waits as an email of its own, which is the most work for the server.
  const filling = await rig.start({ EMAIL_DAILY_LIMIT: '0', EMAIL_RATE_LIMIT: '1000' });
  const message = 'بِ'.repeat(fields.message.longest);
  let next = 0;
  async function fill(): Promise<void> {
    while (next < size) {
      const visitor = next++;
      await enquire(filling.url, visitor, visitor % 10 === 0 ? { message } : {});
    }
  }
  await Promise.all(Array.from({ length: 100 }, fill));
  await filling.kill();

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
