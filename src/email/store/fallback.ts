import type { Clock } from '../clock';
import type { Job } from '../queue/job';
import { fileStore } from './file-store';
import { memoryFiles } from './memory';
import { byQueue, queueNames, type Queue, type QueueName, type Store, type Taken } from './store';

export interface SafeQueue extends Omit<Queue, 'put'> {
  /** Whether the job was stored. If not, it is in memory. Rejects only if memory is full too. */
  put(job: Job): Promise<boolean>;
}

/** A store that carries on in memory while it is unwritable, full or down. */
export interface SafeStore extends Record<QueueName, SafeQueue>, Omit<Store, QueueName> {
  /** Why nothing can be stored, and since when. */
  fault?: { cause: string; since: number };
  /** Tries a write, which sets or clears the fault. */
  probe(): Promise<void>;
  /** The jobs that are only in memory. */
  jobsInMemory(): Promise<Job[]>;
}

const timeoutMs = 2000;
const pauseAfterTimeoutMs = 5000;
const maxJobsInMemory = 200;

/** Only a code: a message could hold an address with a password. */
function codeOf(error: unknown): string {
  const { code, message = '' } = error as NodeJS.ErrnoException;
  return code ?? /\b(OOM|READONLY|MISCONF|NOAUTH|WRONGPASS)\b/.exec(message)?.[0] ?? 'it failed';
}

const timedOut = Object.assign(new Error('The store does not answer.'), { code: 'no answer' });

export function withFallback(store: Store, clock: Clock, log: (line: string) => void): SafeStore {
  const memory = fileStore(memoryFiles(), clock);
  let pausedUntil = 0;

  function fail(error: unknown): never {
    const cause = `the queue cannot be stored: ${codeOf(error)}`;
    if (!safe.fault) log(`Enquiries are still sent, but none is kept: ${cause}`);
    safe.fault = { cause, since: safe.fault?.since ?? clock.now() };
    throw error;
  }

  /** `late` gets a result that came after the wait was given up. */
  async function callStore<Result>(
    call: () => Promise<Result>,
    late?: (result: Result) => unknown,
  ): Promise<Result> {
    if (clock.now() < pausedUntil) throw timedOut;
    return new Promise<Result>((resolve, reject) => {
      const pending = call();
      const cancel = clock.after(timeoutMs, () => {
        pausedUntil = clock.now() + pauseAfterTimeoutMs;
        pending.then(late).catch(() => undefined);
        reject(timedOut);
      });
      pending.then(resolve, reject).finally(cancel);
    }).catch(fail);
  }

  async function write(call: () => Promise<void>): Promise<boolean> {
    try {
      await callStore(call);
    } catch {
      return false;
    }
    if (safe.fault) log('The queue is being stored again.');
    safe.fault = undefined;
    return true;
  }

  function safeQueue(name: QueueName): SafeQueue {
    const [stored, inMemory] = [store[name], memory[name]];

    async function take(): Promise<Taken | undefined> {
      const own = await inMemory.take();
      if (own) {
        // A job moves from memory to the store as soon as the store will have it.
        const release: Taken['release'] = async (next) =>
          own.release(next && !(await write(() => stored.put(next))) ? next : undefined);
        return { job: own.job, release };
      }
      const giveBack = (late?: Taken): unknown => late?.release(late.job);
      const taken = await callStore(() => stored.take(), giveBack).catch(() => undefined);
      if (!taken) return undefined;
      // Begun outside `callStore`, which might skip it and so leave the job taken for good.
      const release: Taken['release'] = async (next) => {
        const released = taken.release(next);
        released.catch(() => undefined);
        await callStore(() => released);
      };
      return { job: taken.job, release };
    }

    return {
      take,
      async put(job) {
        if (await write(() => stored.put(job))) return inMemory.remove(job.id).then(() => true);
        const others = (await inMemory.ids()).filter((id) => id !== job.id);
        if (others.length >= maxJobsInMemory) throw new Error('the queue in memory is full');
        return inMemory.put(job).then(() => false);
      },
      get: async (id) => (await inMemory.get(id)) ?? callStore(() => stored.get(id)),
      ids: async () => [
        ...new Set([
          ...(await inMemory.ids()),
          ...(await callStore(() => stored.ids()).catch(() => [])),
        ]),
      ],
      remove: async (id) =>
        (await inMemory.remove(id)) || callStore(() => stored.remove(id)).catch(() => false),
    };
  }

  const safe: SafeStore = {
    ...byQueue(safeQueue),
    async mark(...mark) {
      if (!(await write(() => store.mark(...mark)))) await memory.mark(...mark);
    },
    marks: async (list) => [
      ...(await callStore(() => store.marks(list)).catch(() => [])),
      ...(await memory.marks(list)),
    ],
    async probe() {
      if (await write(() => store.mark('probe', 'probe', 0))) await safe.marks('probe');
    },
    async jobsInMemory() {
      const jobsIn = async (queue: Queue) => Promise.all((await queue.ids()).map(queue.get));
      const jobs = await Promise.all(queueNames.map((name) => jobsIn(memory[name])));
      return jobs.flat().flatMap((job) => job ?? []);
    },
    close: () => store.close(),
  };
  return safe;
}
