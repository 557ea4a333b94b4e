import { isWorthWaiting, type SendFailure } from '../failure';

/** Who posted: a browser that did the proof of work, one that did not, or a robot in the honeypot. */
export const lanes = ['person', 'unproven', 'suspect'] as const;
export type Lane = (typeof lanes)[number];

export type JobKind = 'notification' | 'confirmation' | 'link' | 'digest' | 'webhook' | 'damaged';

/** One email or webhook post, as it is stored. A later release must still read this format. */
export interface Job<Content = unknown> {
  format: 1;
  id: string;
  kind: JobKind;
  /** Shared by the jobs of one enquiry, and the same when it is sent again unchanged. */
  key: string;
  reference: string;
  lane: Lane;
  /** What the email is written from. It is written for each try, with the build's own addresses. */
  content: Content;
  /** The reference of an earlier version that may have reached the firm. */
  corrects?: string;
  /** It came from the public, so the local mailbox will not do. */
  needsRealMail?: boolean;
  /** A digest's held jobs. */
  members?: string[];
  /** The provider's id for the email. A job that has one only waits to see it delivered. */
  emailId?: string;

  since: number;
  due: number;
  rank: number;
  /** Until then, a visitor is waiting for the answer. */
  awaitedUntil: number;
  /** Since the visitor last pressed Send. */
  failures: number;
  failure?: SendFailure;
  mayHaveGone?: boolean;
}

export type NewJob = Pick<Job, 'kind' | 'key' | 'reference' | 'lane' | 'content'> & Partial<Job>;

export const idOf = (kind: JobKind | 'check', key: string): string => `${kind}-${key}`;
export const kindOf = (id: string): string => id.slice(0, id.indexOf('-'));
export const keyOf = (id: string): string => id.slice(id.indexOf('-') + 1);

/** For the log. */
export const nameOf = ({ kind, reference }: Job): string => `${kind} ${reference}`;

/** Whether the last try ended its visitor's wait. */
export const hasFailed = ({ failure, failures }: Pick<Job, 'failure' | 'failures'>): boolean =>
  failure !== undefined && failures > 0 && !isWorthWaiting(failure, failures);

// The order of sending. Each lane waits for the one before it.
const order = ['awaited confirmation', 'awaited', 'backlog', 'late confirmation', 'check'] as const;

function priorityOf(job: Omit<Job, 'rank'>): (typeof order)[number] {
  if (job.emailId) return 'check';
  const isAwaited = job.due < job.awaitedUntil && !hasFailed(job);
  if (job.kind === 'confirmation') return isAwaited ? 'awaited confirmation' : 'late confirmation';
  return isAwaited ? 'awaited' : 'backlog';
}

/** The job, to be tried at `due`. */
export function dueAt(job: Omit<Job, 'due' | 'rank'>, due: number): Job {
  const timed = { ...job, due: Math.floor(due) };
  return {
    ...timed,
    rank: lanes.indexOf(job.lane) * order.length + order.indexOf(priorityOf(timed)),
  };
}

export function createJob(given: NewJob, now: number): Job {
  const { kind, key } = given;
  const fresh = { format: 1, id: idOf(kind, key), since: now, awaitedUntil: 0 } as const;
  return dueAt({ ...fresh, failures: 0, ...given }, given.due ?? now);
}

/** A text that is no job is kept as it is, for a person to read, and is never tried. */
export function parseJob(id: string, text: string): Job {
  try {
    const job = JSON.parse(text) as Partial<Job>;
    if (job.format === 1 && job.id === id) return job as Job;
  } catch {
    // Reported below.
  }
  const failure = { cause: 'a file in the queue is damaged', nature: 'lasting' } as const;
  const damaged = { kind: 'damaged', key: id, reference: id, lane: 'suspect' } as const;
  return createJob({ ...damaged, id, content: text, failure, due: Infinity }, Date.now());
}
