import { answerTimeMs } from '../failure';
import type { WebhookEvent } from '../webhook';
import { nextVersion, lastVersion, saveVersion, withdraw } from './corrections';
import { createJob, hasFailed, idOf, kindOf, type Job, type NewJob } from './job';
import type { MailQueue } from './mail-queue';
import { noRoute } from './routes';

/** What a visitor has posted. */
export interface Submission extends Pick<NewJob, 'key' | 'reference' | 'lane' | 'content'> {
  kind: 'notification' | 'link';
  /** It came from beyond this machine, though the server was not told that it could. */
  isPublic: boolean;
  /** The random token of the visitor's tab. */
  tab?: string;
  event?: WebhookEvent;
  /** Asks for `unconfirmed`, which costs a read of the day's emails. */
  needsConfirmation?: boolean;
}

/**
 * `unconfirmed` was sent, but its confirmation was left out. `held` waits for a digest. `over` is a
 * link that the day's emails have no room for.
 */
export type Receipt =
  | { status: 'sent' | 'unconfirmed' | 'held' | 'over' }
  | { status: 'failed'; cause: string; isKept: boolean };

const pollMs = 500;

/** Watches the store, because another instance may be the one that sends. */
async function outcomeOf(job: Job, isKept: boolean, mailQueue: MailQueue): Promise<Receipt> {
  const { store, clock } = mailQueue.context;
  const ids = job.kind === 'link' ? [job.id] : [job.id, idOf('confirmation', job.key)];
  for (const id of ids) {
    for (;;) {
      const tried = mailQueue.nextTry(id, Math.min(pollMs, job.awaitedUntil - clock.now()));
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
export async function submit(given: Submission, mailQueue: MailQueue): Promise<Receipt> {
  const { context } = mailQueue;
  const { store, clock } = context;
  const { tab, event, isPublic, needsConfirmation, ...posted } = given;
  const needsRealMail = isPublic || !context.isMailbox;
  const awaitedUntil = clock.now() + answerTimeMs;
  const last = tab ? await lastVersion(tab, context) : undefined;
  const version = last ? nextVersion(last, posted) : posted;
  let job = createJob({ ...posted, ...version, needsRealMail, awaitedUntil }, clock.now());

  const admission = await mailQueue.admit(job);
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
    await mailQueue.announce({ ...event, data: { ...event.data, corrects } }, job);
  }
  if (admission === 'send') {
    const receipt = await outcomeOf(job, isKept, mailQueue);
    if (receipt.status !== 'sent' || !needsConfirmation) return receipt;
    const hasGone = (await store.marks('sent')).includes(idOf('confirmation', job.key));
    return hasGone ? receipt : { status: 'unconfirmed' };
  }
  // Success is reported only if there is a route by which the digest can be sent.
  const hasRoute = context.isMailbox ? !needsRealMail : Boolean(context.provider ?? context.smtp);
  if (isKept && hasRoute) return { status: 'held' };
  return { status: 'failed', cause: hasRoute ? 'held in memory' : noRoute.cause, isKept };
}
