import { minuteMs } from '../clock';
import { answerTimeMs, isWorthWaiting } from '../failure';
import type { SafeQueue } from '../store/fallback';
import { isUndeliverable } from './attempt';
import type { QueueContext } from './context';
import { keyOf, kindOf, type Job } from './job';
import { noRoute } from './routes';

/** What /healthz/sending says. It comes from the queue, and costs the provider no call. */
export interface Health {
  status: 'ok' | 'failing';
  cause?: string;
  ageSeconds?: number;
  /** How many enquiries and newsletter links are waiting to be sent. */
  backlog: number;
}

export interface SendingFault {
  cause: string;
  since: number;
}

const stuckAfterMs = 15 * minuteMs;
/** A sample is enough, because an outage stops every job. */
const maxJobsRead = 100;

/** Why a job is stuck, if it is. A quick retry or up to two rate limits do not count. */
export function stuckBecause(job: Job, now: number): string | undefined {
  const { failure, failures } = job;
  const age = now - job.since;
  if (isUndeliverable(job)) return undefined;
  if (failure) {
    const hasLasted = age >= answerTimeMs && (failure.nature !== 'busy' || failures > 2);
    if (hasLasted || !isWorthWaiting(failure, failures)) return failure.cause;
  }
  if (age < stuckAfterMs) return undefined;
  return job.emailId ? 'not reported as delivered' : 'waiting its turn';
}

async function faultsIn(
  queue: SafeQueue,
  now: number,
  suspected?: string,
): Promise<SendingFault[]> {
  const ids = [...(suspected ? [suspected] : []), ...(await queue.ids()).slice(0, maxJobsRead)];
  const faults = ids.map(async (id) => {
    const job = await queue.get(id).catch(() => undefined);
    const cause = job && stuckBecause(job, now);
    return job && cause ? [{ cause, since: job.since }] : [];
  });
  return (await Promise.all(faults)).flat().sort((a, b) => a.since - b.since);
}

/** An inbox counts as failing for a day after a bounce, or until the provider delivers to it again. */
async function bounces({ store }: QueueContext): Promise<SendingFault[]> {
  const byInbox = new Map<string, SendingFault>();
  for (const mark of await store.marks('inbox')) {
    const [inbox = '', event, time] = mark.split('.');
    const since = byInbox.get(inbox)?.since ?? Number(time);
    if (event === 'delivered') byInbox.delete(inbox);
    else byInbox.set(inbox, { cause: `an email to the firm was ${event}`, since });
  }
  return [...byInbox.values()];
}

/** Why emails are not arriving. `lastFailed` is the id of a job that this process saw fail. */
export async function emailFault(
  context: QueueContext,
  lastFailed?: string,
): Promise<SendingFault | undefined> {
  const stuck = await faultsIn(context.store.emails, context.clock.now(), lastFailed);
  return (await bounces(context))[0] ?? stuck[0];
}

export async function healthOf(context: QueueContext, lastFailed?: string): Promise<Health> {
  const { store, clock, provider, smtp } = context;
  if (store.fault) await store.probe();
  const now = clock.now();
  const fault =
    (await emailFault(context, lastFailed)) ??
    (await faultsIn(store.webhooks, now))[0] ??
    store.fault ??
    (provider || smtp ? undefined : { cause: noRoute.cause, since: now });

  const ids = [...(await store.emails.ids()), ...(await store.held.ids())];
  const unsent = ids.filter((id) => !['check', 'digest'].includes(kindOf(id)));
  const backlog = new Set(unsent.map(keyOf)).size;
  if (!fault) return { status: 'ok', backlog };
  const causes = new Set([fault.cause, store.fault?.cause ?? fault.cause]);
  const ageSeconds = Math.max(0, Math.floor((now - fault.since) / 1000));
  return { status: 'failing', cause: [...causes].join('; '), ageSeconds, backlog };
}
