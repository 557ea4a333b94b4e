import { setTimeout as delay } from 'node:timers/promises';
import { freePort, startRedis } from '../../src/lib/http/testing/redis-server';
import { findProof } from '../../src/lib/proof-of-work';
import { buildIfStale } from '../build/build-site';
import { interrupted, projectRoot } from '../lib/processes';
import { ensureSystemPackages, forJest } from '../setup/system-packages';
import { plain, seconds, times } from './figures';
import { longQueue } from './long-queue';
import { addressOf, copiesOf, enquire, withProvider, type Rig } from './provider';
import { measureColumns, measureRow, type Row, type Table } from './report';

const upTo = (count: number): number[] => [...Array(count).keys()];
const pause = (timeMs: number): Promise<void> =>
  delay(timeMs).then(() => interrupted.throwIfAborted());

/** The same numbers from 0 to 1 on every run. */
function seeded(seed: number): () => number {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

async function burst({ start, steer, mail, untilEmpty }: Rig): Promise<Row[]> {
  const [visitors, perSecond] = [50, 2];
  const { url } = await start({ EMAIL_DAILY_LIMIT: '0' });
  await steer('plan', { perSecond });
  // The first two calls need no wait. The looks at delivery come on top.
  const least = ((2 * visitors - perSecond) / perSecond) * 1000;
  const started = Date.now();
  const answers = await Promise.all(upTo(visitors).map((visitor) => enquire(url, visitor)));
  await untilEmpty(url);

  const sent = await mail();
  const taken = Date.parse(sent.at(-1)?.receivedAt ?? '') - started;
  const whole = upTo(visitors).filter((visitor) => copiesOf(visitor, sent).join() === '1,1');
  const slowest = Math.max(...answers.map(({ timeMs }) => timeMs));
  return [
    measureRow('Burst: with one of each email', whole.length, plain, { atLeast: visitors }),
    measureRow('Burst: slowest answer', slowest, seconds, { under: 10_000 }),
    measureRow('Burst: against the least that the rate allows', taken / least, times, {
      atMost: 1.25,
    }),
  ];
}

/** A visitor tries again only until told that the enquiry is sent or kept. */
async function crashes(rig: Rig, name: string, instances: number, REDIS_URL = ''): Promise<Row[]> {
  const [visitors, kills] = [200, 20];
  const random = seeded(instances);
  const settings = { REDIS_URL, EMAIL_DAILY_LIMIT: '0', EMAIL_RATE_LIMIT: '50' };
  const servers = await Promise.all(upTo(instances).map(() => rig.start(settings)));
  const anyIndex = (): number => Math.floor(random() * instances);
  const urlOf = (index: number): string => servers[index]?.url ?? '';
  const [gapMs, kinds] = [150, ['server-error', 'drop', 'refuse', 'hang', 'rate-limit', 'garbage']];

  async function visit(visitor: number): Promise<void> {
    await pause(visitor * gapMs);
    const tab = `tab of ${visitor}`;
    for (let tries = 0; tries < 100; tries += 1) {
      if ((await enquire(urlOf(anyIndex()), visitor, { tab })).isSafe) return;
      await pause(300);
    }
  }
  async function wreck(): Promise<void> {
    for (let kill = 0; kill < kills; kill += 1) {
      const kind = kinds[Math.floor(random() * kinds.length)];
      await rig.steer('faults', {
        kind,
        times: 1 + Math.floor(random() * 12),
        accept: random() < 0.5,
      });
      await pause((random() * 2 * visitors * gapMs) / kills);
      const index = anyIndex();
      await servers[index]?.kill();
      servers[index] = await rig.start(settings);
    }
    await rig.steer('faults', []);
  }
  await Promise.all([wreck(), ...upTo(visitors).map(visit)]);
  await rig.untilEmpty(urlOf(0));

  const sent = await rig.mail();
  const copies = upTo(visitors).map((visitor) => copiesOf(visitor, sent));
  const count = (isSo: (emails: number) => boolean): number =>
    copies.filter((pair) => pair.some(isSo)).length;
  return [
    measureRow(
      `Crashes, ${name}: lost`,
      count((emails) => emails === 0),
      plain,
      { atMost: 0 },
    ),
    measureRow(
      `Crashes, ${name}: doubled`,
      count((emails) => emails > 1),
      plain,
      { atMost: 0 },
    ),
  ];
}

async function flood({ start, steer, mail, untilEmpty }: Rig): Promise<Row[]> {
  const [robots, people] = [1000, 10];
  const { url } = await start({});
  await steer('plan', { perSecond: 2, perDay: 100 });
  const proofs = await Promise.all(upTo(people).map(findProof));

  const robot = (number: number): Promise<unknown> =>
    pause(number * 30).then(() => enquire(url, people + number));
  async function person(visitor: number): Promise<number> {
    await pause(500 + visitor * 3000);
    const started = Date.now();
    await enquire(url, visitor, { proof: proofs[visitor] });
    const confirmation = (await mail()).find(({ to }) => to.includes(addressOf(visitor)));
    return confirmation ? Date.parse(confirmation.receivedAt) - started : Infinity;
  }
  const [waits] = await Promise.all([
    Promise.all(upTo(people).map(person)),
    ...upTo(robots).map(robot),
  ]);
  await untilEmpty(url);

  const sent = await mail();
  const read = new Set(sent.flatMap(({ text }) => text?.match(/visitor\d+@mail\.example/g) ?? []));
  return [
    measureRow('Flood: slowest person’s two emails', Math.max(...waits), seconds, {
      under: 10_000,
    }),
    measureRow('Flood: posts that reached the firm', read.size, plain, {
      atLeast: robots + people,
    }),
    measureRow('Flood: emails spent', sent.length, plain, { atMost: 100 }),
  ];
}

export async function measureEnquiries(): Promise<Table> {
  await buildIfStale(projectRoot, process.env);
  await ensureSystemPackages(forJest);
  const port = await freePort();
  const redis = await startRedis(port);
  try {
    const rows = [
      ...(await withProvider(burst)),
      ...(await withProvider((rig) => crashes(rig, 'folder', 1))),
      ...(await withProvider((rig) =>
        crashes(rig, 'two on Redis', 2, `redis://127.0.0.1:${port}`),
      )),
      ...(await withProvider(flood)),
      ...(await withProvider(longQueue)),
    ];
    const method =
      'Enquiries, on loopback against the mailbox. Burst: 50 at once, at 2 calls a second. ' +
      'Crashes: 200, with kill -9 at 20 random moments and random provider faults. ' +
      'Flood: 1,000 robot posts and 10 people in 30 s, on a plan of 100 a day. ' +
      'Long queue: 10,000 waiting in an outage, one in ten with the longest message in Arabic.';
    return { method, columns: measureColumns, rows, samples: [] };
  } finally {
    await redis.stop();
  }
}
