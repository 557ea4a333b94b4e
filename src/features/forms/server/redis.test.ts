import { EventEmitter, once } from 'node:events';
import { Redis } from 'ioredis';
import { systemClock } from '../../../email/clock';
import { freePort, startRedis, type RedisServer } from '../../../lib/http/testing/redis-server';
import { testRelay } from '../testing/relay';
import { createLimits, type LimitOptions, type Limits } from '../../../lib/http/limits';

jest.setTimeout(30_000);

let port: number;
let server: RedisServer;
let opened: Limits[];
const relays = [];

beforeEach(async () => {
  port = await freePort();
  server = await startRedis(port);
  opened = [];
});

afterEach(async () => {
  for (const relay of relays.splice(0)) relay.kill();
  await Promise.all(opened.map((limits) => limits.close()));
  await server.stop();
});

function instance(options: LimitOptions = {}) {
  const log = new EventEmitter();
  const limits = createLimits({
    redisUrl: `redis://127.0.0.1:${port}`,
    log: (line) => log.emit('line', line),
    ...options,
  });
  opened.push(limits);
  // On the real clock, because Redis answers in real time.
  const relay = testRelay({ limits, sending: { clock: systemClock, callsPerSecond: 1000 } });
  relays.push(relay);
  return {
    limits,
    nextLine: async () => (await once(log, 'line'))[0],
    /** How many emails it made. */
    async send(message: string) {
      const before = relay.recipients().length;
      await relay.postJson({ message: message.repeat(10) });
      return relay.recipients().length - before;
    },
  };
}

test.each([
  ['perClient', 0],
  ['perRecipient', 1],
])('two instances share the limit %s', async (limit, past) => {
  const [one, two] = [instance({ [limit]: 2 }), instance({ [limit]: 2 })];
  const emails = [await one.send('a'), await two.send('b'), await one.send('c')];
  expect(emails).toEqual([2, 2, past]);
});

test('a double click that reaches both instances counts once', async () => {
  const [one, two] = [instance(), instance()];
  expect(await Promise.all([one.send('a'), two.send('a')])).toEqual([2, 2]);
  const emails = [await one.send('b'), await two.send('c'), await one.send('d')];
  expect(emails).toEqual([2, 2, 1]);
});

test('Redis holds only hashes, and each of them expires', async () => {
  await instance().send('a');
  const redis = new Redis(port, '127.0.0.1');
  const keys = await redis.keys('*');
  const lifetimes = await Promise.all(keys.map((key) => redis.ttl(key)));
  redis.disconnect();

  expect(keys).toEqual(Array(7).fill(expect.stringMatching(/^[a-z:]+:[\da-f]{64}$/)));
  expect(lifetimes).not.toContain(-1);
});

test.each(['stop', 'freeze'] as const)(
  'after a %s of Redis, limits hold in memory',
  async (fault) => {
    const one = instance({ perRecipient: 2 });
    await one.limits.ofClient('test', 'connects');
    await server[fault]();
    expect([await one.send('a'), await one.send('b'), await one.send('c')]).toEqual([2, 2, 1]);
  },
);

test('a full Redis gets one line, and limits hold in memory', async () => {
  const lines = [];
  const one = instance({ perRecipient: 2, log: (line) => lines.push(line) });
  const redis = new Redis(port, '127.0.0.1');
  await redis.config('SET', 'maxmemory', '1');
  redis.disconnect();
  expect([await one.send('a'), await one.send('b'), await one.send('c')]).toEqual([2, 2, 1]);
  expect(lines).toEqual(['Redis is full. Rate limits are kept in memory meanwhile.']);
});

test('an instance starts without Redis, and shares its counts once Redis is back', async () => {
  await server.stop();
  const one = instance({ perRecipient: 1 });
  expect(await one.nextLine()).toMatch(/^Redis cannot be reached/);
  expect(await one.send('a')).toBe(2);

  const back = one.nextLine();
  server = await startRedis(port);
  expect(await back).toMatch(/^Redis is back/);
  expect([await one.send('b'), await instance({ perRecipient: 1 }).send('c')]).toEqual([2, 1]);
});
