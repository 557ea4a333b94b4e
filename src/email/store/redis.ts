import { randomUUID } from 'node:crypto';
import { Queue as BullQueue, Worker, type Job as BullJob } from 'bullmq';
import { Redis } from 'ioredis';
import type { Job } from '../queue/job';
import { byQueue, type Queue, type QueueName, type Store, type Taken } from './store';

/** Without a job, it was erased while it was being sent. BullMQ cannot remove it until then. */
interface Data {
  job?: Job;
}

const prefix = 'postern';
const lockMs = 5000;
const down = Object.assign(new Error('Redis is down.'), { code: 'Redis cannot be reached' });
const ignore = (): undefined => undefined;

// BullMQ's priorities start at 1.
const priorityOf = ({ rank }: Job): number => rank + 1;
const delayOf = ({ due }: Job): number => Math.max(0, Math.ceil(due - Date.now()));

async function update(stored: BullJob<Data>, job: Job): Promise<void> {
  await stored.updateData({ job });
  await stored.changePriority({ priority: priorityOf(job) });
}

function holding(stored: BullJob<Data>, token: string): Taken['release'] {
  const renewal = setInterval(() => void stored.extendLock(token, lockMs).catch(ignore), 1000);
  return async (next) => {
    clearInterval(renewal);
    if (!next) return void (await stored.moveToCompleted(undefined, token, false));
    await update(stored, next);
    await stored.moveToDelayed(next.due, token);
  };
}

function bullQueue(name: string, connection: Redis, gapMs?: number): Queue & Pick<Store, 'close'> {
  const queue = new BullQueue<Data>(name, { connection, prefix }).on('error', ignore);
  let worker: Worker<Data> | undefined;

  async function startWorker(): Promise<Worker<Data>> {
    // Jobs are fetched by hand, so that what to do with them is written once for every store.
    const started = (worker = new Worker<Data>(name, null, {
      ...{ connection, prefix, lockDuration: lockMs },
      ...{ stalledInterval: lockMs / 2, maxStalledCount: Number.MAX_SAFE_INTEGER },
    }).on('error', ignore));
    void started.startStalledCheckTimer().catch(ignore);
    if (gapMs) await queue.setGlobalRateLimit(1, Math.ceil(gapMs));
    return started;
  }

  async function put(job: Job): Promise<void> {
    const [priority, delay] = [priorityOf(job), delayOf(job)];
    const stored = await queue.getJob(job.id);
    try {
      if (stored) await update(stored, job);
      if (await stored?.isDelayed()) await stored?.changeDelay(delay);
    } catch (error) {
      // Another instance may have taken or finished it meanwhile.
      if ((await queue.getJobState(job.id)) === 'delayed') throw error;
    }
    // This adds nothing if the id is there.
    await queue.add(job.kind, { job }, { jobId: job.id, priority, delay, removeOnComplete: true });
  }

  async function take(): Promise<Taken | undefined> {
    const token = randomUUID();
    const fetcher = worker ?? (await startWorker());
    // BullMQ's type omits that there may be no job.
    const stored = (await fetcher.getNextJob(token, { block: false })) as BullJob<Data> | undefined;
    if (!stored) return undefined;
    const release = holding(stored, token);
    return stored.data.job ? { job: stored.data.job, release } : release().then(take);
  }

  async function remove(id: string): Promise<boolean> {
    const stored = await queue.getJob(id);
    if (!stored) return false;
    if ((await queue.remove(id)) === 1) return true;
    await stored.updateData({}).catch(ignore);
    return false;
  }

  return {
    ...{ put, take, remove },
    get: async (id) => (await queue.getJob(id))?.data.job,
    ids: () => queue.getRanges(['active', 'delayed', 'prioritized', 'waiting'], 0, -1),
    close: async () => void (await Promise.all([worker?.close(true), queue.close()])),
  };
}

/** Instances that share it also share the pace: one job from a queue in each of its `gapsMs`. */
export function redisStore(url: string, gapsMs: Partial<Record<QueueName, number>> = {}): Store {
  const redis = new Redis(url, { maxRetriesPerRequest: null }).on('error', ignore);
  const hasTried = new Promise((resolve) => redis.once('ready', resolve).once('close', resolve));
  // BullMQ would hold a command until Redis is back, and store an enquiry days after it was sent.
  const whenUp =
    <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    async (...args: Args): Promise<Result> => {
      await hasTried;
      if (redis.status !== 'ready') throw down;
      return call(...args);
    };

  const queues = byQueue((name) => bullQueue(name, redis, gapsMs[name]));
  const keyOf = (list: string): string => `${prefix}:marks:${list}`;
  return {
    ...byQueue((name) => {
      const { put, get, ids, take, remove } = queues[name];
      return {
        put: whenUp(put),
        get: whenUp(get),
        ids: whenUp(ids),
        take: whenUp(take),
        remove: whenUp(remove),
      };
    }),
    mark: whenUp(
      async (list, name, expires) => void (await redis.zadd(keyOf(list), expires, name)),
    ),
    marks: whenUp(async (list) => {
      await redis.zremrangebyscore(keyOf(list), '-inf', Date.now());
      return redis.zrange(keyOf(list), 0, -1);
    }),
    async close() {
      const closed = Promise.all(Object.values(queues).map((queue) => queue.close())).catch(ignore);
      if (redis.status === 'ready') await closed;
      redis.disconnect();
    },
  };
}
