import type { Lane } from '../../../email/queue/job';
import type { MailQueue } from '../../../email/queue/mail-queue';
import type { Limits, Verdict } from '../../../lib/http/limits';
import { proofField } from '../../../lib/proof-of-work';
import { postedOf, type Words } from '../emails';
import { fingerprintOf, referenceOf } from '../reference';
import type { FormValues } from '../rules';
import { enquiryEvent } from './event';
import type { Refusal } from './outcome';

export interface DispatchOptions extends Words {
  queue: MailQueue;
  limits: Limits;
}

export interface Dispatched {
  refusal?: Refusal;
  /** What happened, for the log. Holds nothing that the visitor typed. */
  note: string;
}

const limited = ({ limit, retryAfterSeconds }: Verdict & { allowed: false }): Dispatched => ({
  refusal: { problem: 'rate_limited', retryAfterSeconds },
  note: `limited: ${limit}`,
});

/** Queues a valid enquiry, within the rate limits, and waits for the outcome. */
export async function dispatch(
  values: FormValues,
  { client, isPublic }: { client?: string; isPublic: boolean },
  { form, mail, queue, limits }: DispatchOptions,
): Promise<Dispatched> {
  const content = postedOf(values, mail);
  const [fingerprint, reference] = [fingerprintOf(content.enquiry), referenceOf(content.enquiry)];
  const { suspect } = content;
  const isProven = await limits.isProven(values[proofField], fingerprint);
  const lane: Lane = suspect ? 'suspect' : isProven ? 'person' : 'unproven';

  // Limits are per lane, so that a bot at the same IP address cannot use up a person's allowance.
  const tries = await limits.ofTries(lane, client, fingerprint);
  if (!tries.allowed) return limited(tries);
  const allowance = await limits.ofClient(lane, client);
  if (!allowance.allowed) return tries.giveBack().then(() => limited(allowance));

  const receipt = await queue.submit({
    ...{ kind: 'notification', reference, lane, content, isPublic },
    key: fingerprint.slice(0, 32) + (suspect ? 's' : ''),
    ...(!suspect && { tab: values.tab, event: enquiryEvent(content, { form, mail }) }),
  });
  if (receipt.status === 'held') return { note: 'held for the digest' };
  if (receipt.status !== 'failed') return { note: suspect ? 'suspect' : 'sent' };

  await allowance.giveBack();
  const { cause, isKept } = receipt;
  return {
    refusal: { problem: 'send_failed', kept: isKept ? reference : undefined },
    note: `failed: ${cause} (${isKept ? 'kept' : 'not kept'})`,
  };
}
