import { answerTimeMs } from '../failure';
import type { WebhookEvent } from '../webhook';
import type { Admission } from './allowance';
import type { QueueContext } from './context';
import { nextVersion, lastVersion, saveVersion, withdraw } from './corrections';
import { createJob, hasFailed, idOf, kindOf, type Job, type NewJob } from './job';
import { noRoute } from './routes';

/** What a visitor has posted. */
export interface Submission extends Pick<NewJob, 'key' | 'reference' | 'lane' | 'content'> {
  kind: 'notification' | 'link';
  /** It came from beyond this machine, though the server was not told that it could. */
  isPublic: boolean;
  /** The random token of the visitor's tab. */
  tab?: string;
  event?: WebhookEvent;
}

/** `held` waits for a digest. `over` is a link that the day's emails have no room for. */
export type Receipt =
  { status: 'sent' | 'held' | 'over' } | { status: 'failed'; cause: string; isKept: boolean };

export interface QueueOperations {
  admit(job: Job): Promise<Admission>;
  announce(event: WebhookEvent, about: Pick<Job, 'key' | 'reference'>): Promise<void>;
  /** Starts the sending, and resolves after this process's next try at the job, or after `timeMs`. */
  nextTry(id: string, timeMs: number): Promise<void>;
}

const pollMs = 500;

/** Watches the store, because another instance may be the one that sends. */
async function outcomeOf(
  job: Job,
  isKept: boolean,
  operations: QueueOperations,
  context: QueueContext,
): Promise<Receipt> {
  const { store, clock } = context;
  const ids = job.kind === 'link' ? [job.id] : [job.id, idOf('confirmation', job.key)];
  for (const id of ids) {
    for (;;) {
      const tried = operations.nextTry(id, Math.min(pollMs, job.awaitedUntil - clock.now()));
      // A store that cannot be read may still hold a job that it took.
      const waiting = await store.emails.get(id).catch(() => (isKept ? job : undefined));
      if (!waiting) break;
      const timeLeft = job.awaitedUntil - clock.now();
      if (timeLeft <= 0 || hasFailed(waiting)) {
        const cause = `${kindOf(id)}, ${waiting.failure?.cause ?? 'waiting its turn'}`;
        return { status: 'failed', cause, isKept };
      }
      await tried;
    }
  }
  return { status: 'sent' };
}

/** Stores a post, and resolves to its status within `answerTimeMs`. */
export async function submit(
  given: Submission,
  operations: QueueOperations,
  context: QueueContext,
): Promise<Receipt> {
  const { store, clock } = context;
  const { tab, event, isPublic, ...posted } = given;
  const needsRealMail = isPublic || !context.isMailbox;
  const awaitedUntil = clock.now() + answerTimeMs;
  const last = tab ? await lastVersion(tab, context) : undefined;
  const version = last ? nextVersion(last, posted) : posted;
  let job = createJob({ ...posted, ...version, needsRealMail, awaitedUntil }, clock.now());

  const admission = await operations.admit(job);
  if (admission === 'full') return { status: 'failed', cause: 'the queue is full', isKept: false };
  if (admission === 'over' && job.kind === 'link') return { status: 'over' };
  const queue = admission === 'over' ? store.held : store.emails;

  // Sending it again must not hide how long it has been stuck.
  const waiting = await queue.get(job.id).catch(() => undefined);
  if (waiting)
    job = {
      ...job,
      since: waiting.since,
      failure: waiting.failure,
      mayHaveGone: waiting.mayHaveGone,
    };

  let isKept: boolean;
  try {
    // Stored before the last version is erased, so that one of the two survives a crash.
    isKept = await queue.put(job);
    if (last && last.key !== job.key && (await withdraw(last, context))) {
      job = { ...job, corrects: last.corrects };
      isKept = await queue.put(job);
    }
  } catch (error) {
    return { status: 'failed', cause: (error as Error).message, isKept: false };
  }

  if (tab && (admission === 'send' || last || !isKept)) await saveVersion(tab, job, context);
  if (event) {
    const corrects = last?.key === job.key ? job.corrects : last?.reference;
    await operations.announce({ ...event, data: { ...event.data, corrects } }, job);
  }
  if (admission === 'send') return outcomeOf(job, isKept, operations, context);
  // Success is reported only if there is a route by which the digest can be sent.
  const hasRoute = context.isMailbox ? !needsRealMail : Boolean(context.provider ?? context.smtp);
  if (isKept && hasRoute) return { status: 'held' };
  return { status: 'failed', cause: hasRoute ? 'held in memory' : noRoute.cause, isKept };
}
