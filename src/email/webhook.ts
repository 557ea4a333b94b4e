import { Webhook } from 'standardwebhooks';
import type { SendFailure } from './failure';

export interface WebhookEvent {
  /** The same for every resend, so that a receiver can drop repeats. */
  id: string;
  type: 'enquiry.received' | 'sending.failed' | 'sending.recovered';
  /** One line for a chat channel, which would read markup in it. It holds no visitor's words. */
  text: string;
  data: object;
}

export interface WebhookTarget {
  url: string;
  secret?: string;
}

const chatAddresses = [
  /^hooks\.slack(-gov)?\.com\//,
  /^chat\.googleapis\.com\//,
  /^[^/]+\.webhook\.office\.com\//,
  // Slack's own form of address, Mattermost's and Discord's.
  /\/services\/T\w+\/B\w+\/\w+$/,
  /\/hooks\/[a-z\d]{26}$/,
  /\/api\/webhooks\/\d+\/[\w-]+\/slack$/,
];

/** A chat service is sent nothing but the line to show. Some refuse more, and none needs it. */
export function isChatAddress(url: string): boolean {
  const { host, pathname } = new URL(url);
  return chatAddresses.some((pattern) => pattern.test(host + pathname.replace(/\/$/, '')));
}

/** Posts an event of `time` as Standard Webhooks says, and signs it if there is a secret. */
export async function postEvent(
  { url, secret }: WebhookTarget,
  { id, type, text, data }: WebhookEvent,
  time: number,
  signal: AbortSignal,
): Promise<SendFailure | undefined> {
  const timestamp = new Date(time).toISOString();
  const body = JSON.stringify(isChatAddress(url) ? { text } : { type, timestamp, text, data });
  const now = new Date();
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    ...(secret && { 'webhook-signature': new Webhook(secret).sign(id, now, body) }),
  };
  try {
    // A redirect would hand the enquiry to an address that the owner did not choose.
    const answer = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
    await answer.body?.cancel();
    return answer.ok ? undefined : { cause: `webhook ${answer.status}`, nature: 'lasting' };
  } catch {
    return { cause: 'webhook: no answer', nature: 'passing' };
  }
}
