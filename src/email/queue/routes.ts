import { digest } from '../../lib/digest';
import type { Email } from '../client';
import { dayMs, withTimeout } from '../clock';
import { awaitedCallMs, type SendFailure } from '../failure';
import { sendByProvider, type Sent } from '../transport/provider';
import type { QueueContext } from './context';
import { nameOf, type Job } from './job';

export const unawaitedCallMs = 10_000;
export const noRoute: SendFailure = { cause: 'no provider is set', nature: 'lasting' };

/** The same for every try, whatever a new build has done to the email's words. */
const idempotencyKey = ({ kind, key, members, since }: Job, { from, to }: Email): string =>
  digest([kind, key, from, to, members && since]);

/** SMTP cannot tell that an email has already gone, so each that it takes is marked for a day. */
export async function sendBySmtp(job: Job, email: Email, context: QueueContext): Promise<Sent> {
  const { smtp, store, clock } = context;
  if (!smtp) return { failure: noRoute };
  const key = idempotencyKey(job, email);
  if ((await store.marks('smtp')).includes(key)) return {};
  const failure = await smtp(email, key);
  if (!failure) await store.mark('smtp', key, clock.now() + dayMs);
  return { failure };
}

/** The provider drops duplicates and SMTP cannot, so a quick failure is retried there first. */
const deservesRetry = ({ nature, pauseMs = 0 }: SendFailure, job: Job): boolean =>
  job.failures === 0 && pauseMs <= 1000 && (nature === 'busy' || nature === 'passing');

/** One try by the provider, and then by SMTP. */
export async function sendEmail(job: Job, email: Email, context: QueueContext): Promise<Sent> {
  const { provider, smtp, store, clock } = context;
  if (!provider) return sendBySmtp(job, email, context);
  const key = idempotencyKey(job, email);
  if (smtp && (await store.marks('smtp')).includes(key)) return {};

  const timeMs = clock.now() < job.awaitedUntil ? awaitedCallMs : unawaitedCallMs;
  const first = await withTimeout(clock, timeMs, async (signal) => ({
    ...(await sendByProvider(provider, email, key, signal)),
    hasHung: signal.aborted,
  }));
  if (!first.failure || !smtp) return first;
  if ((await store.marks('sent')).includes(job.id)) return {};
  if (!first.hasHung && deservesRetry(first.failure, job)) return first;

  const { failure } = await sendBySmtp(job, email, context);
  if (!failure) {
    context.log(`${nameOf(job)} went by SMTP, because the provider failed: ${first.failure.cause}`);
    return {};
  }
  const isSmtpLikelier = first.failure.nature === 'refused' || failure.nature === 'passing';
  const { nature } = isSmtpLikelier ? failure : first.failure;
  const cause = `${first.failure.cause}; ${failure.cause}`;
  return { failure: { ...first.failure, nature, cause } };
}
