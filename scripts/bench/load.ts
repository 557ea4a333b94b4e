import autocannon from 'autocannon';
import { buildIfStale } from '../build/build-site';
import { interrupted, projectRoot } from '../lib/processes';
import { median, perSecond, plain, times } from './figures';
import type { Options } from './options';
import { measureColumns, measureRow, type Table } from './report';
import { checkRoutes, withServer } from './site';

const [connections, rounds, duration] = [100, 3, 5];

interface Load {
  rate: number;
  errors: number;
}

async function load(url: string): Promise<Load> {
  interrupted.throwIfAborted();
  const headers = { 'accept-encoding': 'gzip, deflate, br' };
  const result = await autocannon({ url, connections, duration, headers });
  return { rate: result['2xx'] / result.duration, errors: result.errors + result.non2xx };
}

const rateOf = (loads: Load[]): number => median(loads.map(({ rate }) => rate));

export async function measureLoad({ against }: Options): Promise<Table> {
  await buildIfStale(projectRoot, process.env);
  // Another machine's site is never put under load.
  const other = /^https?:\/\/(127\.0\.0\.1|localhost)(:\d+)?(\/|$)/.test(against ?? '') && against;
  const [ours, theirs]: [Load[], Load[]] = [[], []];
  await withServer(projectRoot, async ({ url }) => {
    await checkRoutes(url, ['/']);
    for (let round = 1; round <= rounds; round++) {
      ours.push(await load(url));
      if (other) theirs.push(await load(other));
    }
  });
  const errors = ours.reduce((sum, round) => sum + round.errors, 0);
  return {
    method:
      `Server: autocannon asks for the home page on ${connections} connections, median of ` +
      `${rounds} rounds of ${duration} s. It shares the machine, and can cap the rate.`,
    columns: measureColumns,
    rows: [
      measureRow('Pages served', rateOf(ours), perSecond),
      ...(other ? [measureRow(`Against ${other}`, rateOf(ours) / rateOf(theirs), times)] : []),
      measureRow('Errors', errors, plain, { atMost: 0 }),
    ],
    samples: { ours, theirs },
  };
}
