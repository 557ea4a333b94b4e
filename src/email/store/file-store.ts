import { systemClock, type Clock } from '../clock';
import { parseJob, type Job } from '../queue/job';
import { byQueue, type Queue, type Store, type Taken } from './store';

/** Named texts in folders: a disk, Netlify Blobs or memory. A path is `folder/name`. */
export interface Files {
  list(folder: string): Promise<string[]>;
  read(path: string): Promise<string | undefined>;
  /** A reader sees the whole of the old text or of the new. */
  write(path: string, text: string): Promise<void>;
  delete(path: string): Promise<void>;
  /** Resolves to a function that unlocks, or to nothing if another holds the lock. */
  lock(path: string): Promise<(() => Promise<void>) | undefined>;
}

/** A long queue is read a batch at a time, so that a new enquiry never waits for all of it. */
const batchSize = 200;
const listingLifeMs = 500;

type Order = Pick<Job, 'rank' | 'due'>;
const goesBefore = (a: Order, b: Order): boolean => (a.rank - b.rank || a.due - b.due) < 0;

function fileQueue(files: Files, folder: string, clock: Clock): Queue {
  const pathOf = (id: string): string => `${folder}/${id}`;
  // Only a guide to the order: another process may have changed a job since it was read.
  const seen = new Map<string, Order>();
  let listedAt = -Infinity;

  async function get(id: string): Promise<Job | undefined> {
    const text = await files.read(pathOf(id));
    const job = text === undefined ? undefined : parseJob(id, text);
    if (job) seen.set(id, { rank: job.rank, due: job.due });
    else seen.delete(id);
    return job;
  }

  async function put(job: Job): Promise<void> {
    await files.write(pathOf(job.id), JSON.stringify(job));
    seen.set(job.id, { rank: job.rank, due: job.due });
  }

  async function erase(id: string): Promise<void> {
    await files.delete(pathOf(id));
    seen.delete(id);
  }

  async function claim(id: string): Promise<Taken | undefined> {
    const unlock = await files.lock(pathOf(id));
    if (!unlock) return undefined;
    let job: Job | undefined;
    try {
      job = await get(id);
      if (job && job.due > clock.now()) job = undefined;
    } finally {
      if (!job) await unlock();
    }
    return job && { job, release: (next) => (next ? put(next) : erase(id)).finally(unlock) };
  }

  async function takeSeen(): Promise<Taken | undefined> {
    const [now, tried] = [clock.now(), new Set<string>()];
    for (;;) {
      let first: [string, Order] | undefined;
      for (const entry of seen) {
        if (entry[1].due > now || tried.has(entry[0])) continue;
        if (!first || goesBefore(entry[1], first[1])) first = entry;
      }
      if (!first) return undefined;
      const taken = await claim(first[0]);
      if (taken) return taken;
      tried.add(first[0]);
    }
  }

  async function take(): Promise<Taken | undefined> {
    // Listing a long queue for every job would slow it to a crawl.
    const known = clock.now() - listedAt < listingLifeMs && (await takeSeen());
    if (known) return known;
    listedAt = clock.now();
    const unread = (await files.list(folder)).filter((id) => !seen.has(id));
    await Promise.all(unread.slice(0, batchSize).map(async (id) => void (await get(id))));
    return takeSeen();
  }

  async function remove(id: string): Promise<boolean> {
    if (!(await get(id))) return false;
    const unlock = await files.lock(pathOf(id));
    await erase(id).finally(unlock);
    return Boolean(unlock);
  }

  return { put, get, ids: () => files.list(folder), take, remove };
}

/** One file for each job. A mark is an empty file, named by its expiry and its name. */
export function fileStore(files: Files, clock: Clock = systemClock): Store {
  const digits = 15;
  let count = 0;
  return {
    ...byQueue((name) => fileQueue(files, name, clock)),
    // The count keeps the marks of one millisecond in order.
    mark(list, name, expires) {
      const stamp = String(Math.floor(expires)).padStart(digits, '0');
      count = (count + 1) % 1e6;
      return files.write(`marks-${list}/${stamp}.${String(count).padStart(6, '0')}.${name}`, '{}');
    },
    async marks(list) {
      const all = (await files.list(`marks-${list}`)).sort();
      const isLive = (file: string): boolean => Number(file.slice(0, digits)) > clock.now();
      const expired = all.filter((file) => !isLive(file)).slice(0, batchSize);
      await Promise.all(expired.map((file) => files.delete(`marks-${list}/${file}`)));
      return all.filter(isLive).map((file) => file.replace(/^\d+\.\d+\./, ''));
    },
    close: async () => undefined,
  };
}
