import { setTimeout as delay } from 'node:timers/promises';
import { freePort, startRedis } from '../../lib/http/testing/redis-server';
import { folderWith } from '../../server/testing/folder';
import { createJob, dueAt } from '../queue/job';
import { startBlobs } from '../testing/blobs-server';
import { blobFiles } from './blobs';
import { fileStore } from './file-store';
import { folderFiles } from './folder';
import { memoryFiles } from './memory';
import { redisStore } from './redis';
import type { Store } from './store';

// The contract that every store keeps. `open` is one more process's view of the same store.
const stores = {
  async memory() {
    const files = memoryFiles();
    return { open: () => fileStore(files), stop() {} };
  },
  async folder() {
    const folder = folderWith({});
    return { open: () => fileStore(folderFiles(folder)), stop() {} };
  },
  async Redis() {
    const port = await freePort();
    const { stop } = await startRedis(port);
    return { open: (gaps?) => redisStore(`redis://127.0.0.1:${port}`, gaps), stop };
  },
  async Blobs() {
    const { context, stop } = await startBlobs();
    process.env.NETLIFY_BLOBS_CONTEXT = context;
    return { open: () => fileStore(blobFiles()), stop };
  },
};

const jobOf = (key: string, changes = {}) =>
  createJob(
    { kind: 'notification', key, reference: key, lane: 'person', content: 'رسالة 😀', ...changes },
    Date.now(),
  );

async function takeAll({ emails }: Store) {
  const keys = [];
  for (let taken = await emails.take(); taken; taken = await emails.take()) {
    keys.push(taken.job.key);
    await taken.release();
  }
  return keys;
}

describe.each(Object.keys(stores))('%s', (name) => {
  let host, one: Store, two: Store;
  beforeEach(async () => {
    host = await stores[name]();
    [one, two] = [host.open(), host.open()];
  });
  afterEach(async () => {
    await Promise.all([one.close(), two.close()]);
    await host.stop();
  });

  test('starts empty', async () => {
    const { emails } = one;
    const answers = [emails.ids(), emails.get('a-1'), emails.take(), emails.remove('a-1')];
    expect(await Promise.all([...answers, one.marks('sent')])).toEqual([
      [],
      undefined,
      undefined,
      false,
      [],
    ]);
  });

  test('keeps a job whole for another process, in its own queue', async () => {
    const job = jobOf('a');
    await one.held.put(job);
    expect([await two.held.get(job.id), await two.held.ids()]).toEqual([job, [job.id]]);
    expect([await two.emails.ids(), await two.emails.take()]).toEqual([[], undefined]);
  });

  test('gives out the lowest rank first, and nothing before it is due', async () => {
    for (const lane of ['suspect', 'person', 'unproven'])
      await one.emails.put(jobOf(lane, { lane }));
    await one.emails.put(jobOf('later', { due: Date.now() + 3_600_000 }));
    expect(await takeAll(two)).toEqual(['person', 'unproven', 'suspect']);
    expect(await two.emails.ids()).toEqual(['notification-later']);
  });

  test('replaces a job of the same id, with its time and its rank', async () => {
    await one.emails.put(jobOf('a', { due: Date.now() + 3_600_000, lane: 'suspect' }));
    await one.emails.put(jobOf('b', { lane: 'unproven' }));
    await two.emails.put(jobOf('a', { content: 'new' }));
    expect(await one.emails.get('notification-a')).toMatchObject({ content: 'new' });
    expect(await takeAll(two)).toEqual(['a', 'b']);
  });

  test('gives a job to one taker, and still lists it', async () => {
    await one.emails.put(jobOf('a'));
    const taken = await one.emails.take();
    expect([await two.emails.take(), await one.emails.take()]).toEqual([undefined, undefined]);
    expect(await two.emails.ids()).toEqual([taken.job.id]);
    await taken.release();
    expect(await two.emails.ids()).toEqual([]);
  });

  test('gives out a released job again, as it was changed, once it is due', async () => {
    await one.emails.put(jobOf('a'));
    const { job, release } = await one.emails.take();
    const next = dueAt({ ...job, failures: 1 }, Date.now() + 200);
    await release(next);
    let again;
    while (!(again = await two.emails.take())) await delay(20);
    expect([again.job, Date.now() >= next.due]).toEqual([next, true]);
    await again.release();
  });

  test('erases a job, and tells whether it was being sent', async () => {
    for (const key of 'ab')
      await one.emails.put(jobOf(key, { lane: key === 'a' ? 'person' : 'suspect' }));
    const taken = await one.emails.take();
    const removed = [
      await two.emails.remove('notification-a'),
      await two.emails.remove('notification-b'),
    ];
    expect([removed, await one.emails.get(taken.job.id)]).toEqual([[false, true], undefined]);
    await taken.release();
    expect([await takeAll(one), await one.emails.ids()]).toEqual([[], []]);
  });

  test('keeps marks in order, until they expire', async () => {
    await one.mark('sent', 'b.2', Date.now() + 120_000);
    await one.mark('sent', 'a-1', Date.now() + 60_000);
    await one.mark('sent', 'old', Date.now() - 1);
    await one.mark('sent-too', 'other', Date.now() + 60_000);
    expect(await two.marks('sent')).toEqual(['a-1', 'b.2']);
  });
});

test('instances on Redis share one pace', async () => {
  const host = await stores.Redis();
  const [one, two] = [host.open({ emails: 3_600_000 }), host.open({ emails: 3_600_000 })];
  for (const key of 'ab') await one.emails.put(jobOf(key));
  expect([await takeAll(one), await takeAll(two)]).toEqual([['a'], []]);
  await Promise.all([one.close(), two.close()]);
  await host.stop();
});

test('on Blobs, the lock of a function that was ended is taken over', async () => {
  const host = await stores.Blobs();
  const store = host.open();
  await store.emails.put(jobOf('a'));
  await store.emails.take();
  const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 61_000);
  expect(await takeAll(host.open())).toEqual(['a']);
  later.mockRestore();
  await host.stop();
});
