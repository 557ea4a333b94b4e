import type { Email } from '../../../email/client';
import { dayMs } from '../../../email/clock';
import { callWhileAwaited } from '../../../email/failure';
import type { Letterhead } from '../../../email/letter/letterhead';
import { noRoute } from '../../../email/queue/routes';
import type { MailQueue } from '../../../email/queue/mail-queue';
import { digest } from '../../../lib/digest';
import { deliverableAddress } from '../../../lib/email-address';
import type { Limits, Verdict } from '../../../lib/http/limits';
import { shortReference } from '../../../lib/reference';
import type { NewsletterContent } from '../compose';
import { newsletterPath } from '../fields';
import { linkEmail } from '../link-email';
import { enrolmentCalls } from './enrol';
import type { Outcome } from './outcome';
import { openToken, sealToken } from './token';

export interface StepOptions {
  content: NewsletterContent;
  mail: Letterhead;
  queue: MailQueue;
  limits: Limits;
  /** The provider's segment that subscribers join. */
  segment?: string;
  /** Where the emailed link leads. */
  origin: (isPublic: boolean) => string;
}

/** `note` is for the log, and holds neither an address nor a token. */
export type Step = Outcome & { note?: string };

const failed = (cause: string): Step => ({ problem: 'send_failed', note: `failed: ${cause}` });
const noProvider = failed(noRoute.cause);

const limited = ({ limit, retryAfterSeconds }: Verdict & { allowed: false }): Step => ({
  problem: 'rate_limited',
  retryAfterSeconds,
  note: `limited: ${limit}`,
});

/** A link request as stored in the queue. Later releases must still be able to read this format. */
export interface LinkRequest {
  address: string;
  origin: string;
  /** Its tag, such as en-GB. */
  language: string;
}

/** The token is made at send time, so that a link queued for days has not expired on arrival. */
export function writeLink(
  { address, origin }: LinkRequest,
  secret: string,
  { content, mail }: Pick<StepOptions, 'content' | 'mail'>,
): Email {
  const link = new URL(origin + newsletterPath + content.page.chrome.apiQuery);
  link.searchParams.set('token', sealToken(address, secret, Date.now()));
  return linkEmail(address, link.href, content.words, mail);
}

interface Asking {
  typed: string;
  suspect: boolean;
  proof: string;
  client: string | undefined;
  isPublic: boolean;
}

/** Emails the link. It never reads the list, so its response cannot reveal who is subscribed. */
export async function sendLink(
  { typed, suspect, proof, client, isPublic }: Asking,
  { mail, queue, limits, origin }: StepOptions,
): Promise<Step> {
  // In lower case, so that one person is one contact however they type.
  const address = deliverableAddress(typed)?.toLowerCase();
  if (!address) return { problem: 'invalid' };
  const content: LinkRequest = { address, origin: origin(isPublic), language: mail.lang };
  const key = digest([content, Math.floor(Date.now() / dayMs)]).slice(0, 32);
  const lane = suspect ? 'suspect' : (await limits.isProven(proof, key)) ? 'person' : 'unproven';

  const asking = await limits.ofClient(`newsletter:${lane}`, client);
  if (!asking.allowed) return limited(asking);
  if (suspect) return { status: 'sent', note: 'suspect' };
  const mailing = await limits.ofRecipient('newsletter', address, key);
  if (!mailing.allowed) return limited(mailing);

  const reference = shortReference(key);
  const receipt = await queue.submit({ kind: 'link', key, reference, lane, content, isPublic });
  if (receipt.status === 'failed') return failed(receipt.cause);
  if (receipt.status !== 'sent') {
    await mailing.giveBack();
    return limited({ allowed: false, limit: 'quota', retryAfterSeconds: 3600 });
  }
  // The provider treated this as a duplicate, and sent nothing.
  if (await limits.isRepeat(key)) return { status: 'sent', repeated: true, note: 'link repeated' };
  return { status: 'sent', note: 'link sent' };
}

/** Changes nothing, because mail scanners open links too. */
export function openLink(token: string, { queue }: StepOptions): Step {
  const { provider } = queue.context;
  if (!token) return { problem: 'expired' };
  if (!provider) return { problem: 'send_failed' };
  return openToken(token, provider.key, Date.now())
    ? { status: 'confirm' }
    : { problem: 'expired' };
}

export async function confirm(
  token: string,
  client: string | undefined,
  { queue, limits, segment }: StepOptions,
): Promise<Step> {
  const { provider, clock } = queue.context;
  if (!provider) return noProvider;
  const address = openToken(token, provider.key, Date.now());
  if (!address) return { problem: 'expired' };

  const asking = await limits.ofClient('newsletter:unproven', client);
  if (!asking.allowed) return limited(asking);

  const failure = await callWhileAwaited(enrolmentCalls(address, provider, segment), clock);
  return failure
    ? failed(`contact, ${failure.cause}`)
    : { status: 'subscribed', note: 'subscribed' };
}
