import { digest } from '../../lib/digest';
import { dayMs, minuteMs, withTimeout } from '../clock';
import { awaitedPauseMs, isWorthWaiting, type SendFailure } from '../failure';
import { lookUpDelivery } from '../transport/delivery';
import { postEvent, type WebhookEvent } from '../webhook';
import type { QueueContext } from './context';
import { chooseMembers, readMembers } from './digest';
import { createJob, dueAt, idOf, nameOf, type Job } from './job';
import { noRoute, sendBySmtp, sendEmail, unawaitedCallMs } from './routes';

/** One try at a job. It resolves to the job's next state, or to nothing once it is done. */
export type Attempt = (job: Job, context: QueueContext) => Promise<Job | undefined>;

export const firstCheckMs = 5000;

/** Backs off to one try a minute, or one in 15 minutes for a refused email or a delivery check. */
export function postponed(job: Job, failure: SendFailure | undefined, now: number): Job {
  const failures = failure ? job.failures + 1 : 0;
  const mayHaveGone = job.mayHaveGone || failure?.isUncertain;
  const isRare = job.emailId || failure?.nature === 'refused';
  const [shortest, longest] = isRare ? [10_000, 15 * minuteMs] : [1000, minuteMs];
  const pause =
    failure && now < job.awaitedUntil && isWorthWaiting(failure, failures)
      ? awaitedPauseMs(failure, failures)
      : Math.min(Math.max((now - job.since) / 4, shortest), longest);
  return dueAt({ ...job, failure, failures, mayHaveGone }, now + pause);
}

/** A refused confirmation or newsletter link is dropped. An email to the firm never is. */
export const isUndeliverable = ({ kind, failure, failures }: Job): boolean =>
  failures > 0 && failure?.nature === 'refused' && (kind === 'confirmation' || kind === 'link');

async function finish(job: Job, { store, log }: QueueContext): Promise<undefined> {
  if (!job.members) return;
  for (const id of job.members) await store.held.remove(id);
  log(`A digest of ${job.members.length} was delivered.`);
}

async function countAsDelivered(job: Job, why: string, context: QueueContext): Promise<undefined> {
  context.logOnce(`Delivery cannot be seen (${why}), so an accepted email counts as delivered.`);
  return finish(job, context);
}

async function queueConfirmation(job: Job, context: QueueContext): Promise<void> {
  const { store, letters, clock, log } = context;
  // A correction may have withdrawn it while it was being sent.
  const latest = await store.emails.get(job.id).catch(() => job);
  if (!latest || job.lane === 'suspect') return;
  const reason = await letters.whyNotConfirm(job);
  if (reason) return log(`confirmation ${job.reference} left out: ${reason}`);
  const { key, reference, lane, content, needsRealMail, awaitedUntil } = latest;
  const shared = { key, reference, lane, content, needsRealMail, awaitedUntil };
  await store.emails.put(createJob({ kind: 'confirmation', ...shared }, clock.now()));
}

const send: Attempt = async (job, context) => {
  const { store, clock, log } = context;
  const members = await readMembers(job, context);
  // All of a digest's enquiries have been erased.
  if (job.members && members.length === 0) return undefined;
  const { failure, emailId } = await sendEmail(job, context.letters.write(job, members), context);
  const now = clock.now();
  if (failure) return postponed(job, failure, now);

  await store.mark('sent', job.members ? `${job.id}.${job.since}` : job.id, now + dayMs);
  if (now >= job.awaitedUntil || job.failure?.nature === 'lasting') {
    log(`${nameOf(job)} sent from the queue`);
  }
  if (job.kind === 'notification') await queueConfirmation(job, context);
  if (job.kind !== 'notification' && job.kind !== 'digest') return undefined;
  if (!emailId) return countAsDelivered(job, 'the route gives no report', context);

  const check = { ...job, id: idOf('check', job.key), emailId, failures: 0, failure: undefined };
  await store.emails.put(dueAt({ ...check, since: now }, now + firstCheckMs));
  return undefined;
};

const checkDelivery: Attempt = async (job, context) => {
  const { provider, store, clock, log } = context;
  if (!provider) return countAsDelivered(job, 'no provider is set', context);
  const report = await withTimeout(clock, unawaitedCallMs, (signal) =>
    lookUpDelivery(provider, job.emailId ?? '', signal),
  );
  if (report.status === 'pending') return postponed(job, report.failure, clock.now());
  if (report.status === 'unknowable') return countAsDelivered(job, report.cause, context);

  const email = context.letters.write(job, await readMembers(job, context));
  const event = report.status === 'delivered' ? report.status : report.cause;
  const mark = [digest(email.to).slice(0, 16), event, Math.floor(clock.now())].join('.');
  await store.mark('inbox', mark, clock.now() + dayMs);
  if (report.status === 'delivered') return finish(job, context);

  const { failure } = await sendBySmtp(job, email, context);
  log(`${nameOf(job)} ${event}, ${failure ? 'and waits for the next digest' : 'and went by SMTP'}`);
  if (!failure) return finish(job, context);
  // A digest's members are still held, so the next digest takes them again.
  if (job.kind === 'digest') return undefined;
  const cause = { cause: `an email to the firm was ${event}`, nature: 'lasting' } as const;
  const held = { ...job, id: idOf(job.kind, job.key), emailId: undefined, failure: cause };
  const isKept = await store.held.put(held);
  return isKept ? undefined : postponed(job, cause, clock.now());
};

export const attemptEmail: Attempt = async (job, context) => {
  const { isMailbox, clock } = context;
  if (isMailbox && job.needsRealMail) return postponed(job, noRoute, clock.now());
  if (job.emailId) return checkDelivery(job, context);
  // Removed only now, so that its visitor had time to see that it failed.
  if (isUndeliverable(job))
    return void context.log(`${nameOf(job)} removed: ${job.failure?.cause}`);
  // The choice is stored before the email goes, so that every try sends the same one.
  if (job.kind === 'digest' && !job.members) return chooseMembers(job, context);
  return send(job, context);
};

export const attemptWebhook: Attempt = async (job, { webhook, store, clock, log }) => {
  const event = job.content as WebhookEvent;
  const isAboutOutage = event.type !== 'enquiry.received';
  if (isAboutOutage && (await store.marks('announced')).includes(job.key)) return undefined;
  const failure = webhook
    ? await withTimeout(clock, unawaitedCallMs, (signal) =>
        postEvent(webhook, event, job.since, signal),
      )
    : ({ cause: 'ENQUIRY_WEBHOOK_URL is not set', nature: 'lasting' } as const);
  if (isAboutOutage && !failure) await store.mark('announced', job.key, clock.now() + dayMs);
  if (failure && !job.failure) log(`${nameOf(job)} failed: ${failure.cause}`);
  return failure && postponed(job, failure, clock.now());
};
