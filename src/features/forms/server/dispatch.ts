import type { Lane } from '../../../email/queue/job';
import type { MailQueue } from '../../../email/queue/mail-queue';
import type { Limits, Verdict } from '../../../lib/http/limits';
import { proofField } from '../../../lib/proof-of-work';
import { postedOf, type Words } from '../emails';
import { fingerprintOf, referenceOf } from '../reference';
import type { FormValues } from '../rules';
import { storageKey } from '../storage-key';
import { enquiryEvent } from './event';
import type { Refusal } from './outcome';

export interface DispatchOptions extends Words {
  queue: MailQueue;
  limits: Limits;
  /** This machine's address while mail goes to the mailbox, and nothing otherwise. */
  localUrl?: () => string | undefined;
}

export interface Dispatched {
  reference: string;
  refusal?: Refusal;
  /** The address of the form's file, if no confirmation carries it. */
  download?: string;
  /** What happened, for the log. Holds nothing that the visitor typed. */
  note: string;
}

const limited = (
  reference: string,
  { limit, retryAfterSeconds }: Verdict & { allowed: false },
): Dispatched => ({
  reference,
  refusal: { problem: 'rate_limited', retryAfterSeconds },
  note: `limited: ${limit}`,
});

/** Queues a valid enquiry, within the rate limits, and waits for the outcome. */
export async function dispatch(
  values: FormValues,
  { client, isPublic }: { client?: string; isPublic: boolean },
  { form, mail, queue, limits, localUrl }: DispatchOptions,
): Promise<Dispatched> {
  const origin = mail.file && !isPublic ? localUrl?.() : undefined;
  const content = { ...postedOf(values, { form, mail }), origin };
  const { enquiry, place, suspect } = content;
  const [fingerprint, reference] = [fingerprintOf(enquiry, place), referenceOf(enquiry, place)];
  const isProven = await limits.isProven(values[proofField], fingerprint);
  const lane: Lane = suspect ? 'suspect' : isProven ? 'person' : 'unproven';

  // Limits are per lane, so that a bot at the same IP address cannot use up a person's allowance.
  const tries = await limits.ofTries(lane, client, fingerprint);
  if (!tries.allowed) return limited(reference, tries);
  const allowance = await limits.ofClient(lane, client);
  if (!allowance.allowed) return tries.giveBack().then(() => limited(reference, allowance));

  const key = fingerprint.slice(0, 32) + (suspect ? 's' : '');
  const receipt = await queue.submit({
    ...{ kind: 'notification', key, reference, lane, content, isPublic },
    ...(!suspect && {
      // A token that is used for two forms must not let one withdraw the other.
      tab: values.tab && storageKey(values.tab, form),
      needsConfirmation: Boolean(mail.file),
      event: enquiryEvent(content, { form, mail }),
    }),
  });
  const download = suspect || receipt.status === 'sent' ? undefined : mail.file;
  if (receipt.status === 'held') return { reference, download, note: 'held for the digest' };
  if (receipt.status !== 'failed')
    return { reference, download, note: suspect ? 'suspect' : 'sent' };

  await allowance.giveBack();
  const { cause, isKept } = receipt;
  return {
    reference,
    refusal: { problem: 'send_failed', kept: isKept ? reference : undefined },
    note: `failed: ${cause} (${isKept ? 'kept' : 'not kept'})`,
  };
}
