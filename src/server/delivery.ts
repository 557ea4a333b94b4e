import { defaultProviderUrl, type Provider } from '../email/client';
import { mailboxKey } from '../email/mailbox/validate';
import { isLoopback } from '../lib/loopback';
import type { Settings } from './settings';

/** Where enquiries go. */
export type Delivery = { smtpUrl?: string; webhookUrl?: string } & (
  | { to: 'provider'; provider: Provider }
  | { to: 'smtp'; smtpUrl: string }
  | { to: 'mailbox'; because: string }
  | { to: 'nowhere'; because: string }
);

function signOfBeingPublic({ host, trustProxy, serverless }: Settings): string | undefined {
  if (serverless) return 'this is a serverless host';
  if (trustProxy > 0) return 'TRUST_PROXY is set';
  return isLoopback(host) ? undefined : `HOST is ${host}`;
}

export function chooseDelivery(settings: Settings): Delivery {
  const { emailApiKey: key, emailApiUrl: url = defaultProviderUrl, smtpUrl, webhookUrl } = settings;
  if (settings.useMailbox) return { to: 'mailbox', because: 'USE_MAILBOX is 1' };
  if (settings.preview)
    return { to: 'nowhere', because: 'this is a preview, and only production sends.' };
  if (key) return { to: 'provider', provider: { url, key }, smtpUrl, webhookUrl };
  if (smtpUrl) return { to: 'smtp', smtpUrl, webhookUrl };

  // Nobody reads the mailbox of a public site: its visitors would be thanked and never answered.
  const sign = signOfBeingPublic(settings);
  if (sign) {
    const because =
      `the site is public (${sign}) and EMAIL_API_KEY is not set, so enquiries wait in the queue. ` +
      'Set the key or SMTP_URL, or USE_MAILBOX=1 for staging.';
    return { to: 'nowhere', because, webhookUrl };
  }
  return { to: 'mailbox', because: 'EMAIL_API_KEY is not set', webhookUrl };
}

/** The mailbox shows the calls that it gets, so it has a key of its own and never the real one. */
export function providerFor(delivery: Delivery, mailboxUrl?: string): Provider | undefined {
  if (delivery.to === 'provider') return delivery.provider;
  return delivery.to === 'mailbox' && mailboxUrl ? { url: mailboxUrl, key: mailboxKey } : undefined;
}

// Only the host: the rest of an address can hold a password or a token.
const hostOf = (url: string): string => new URL(url).host;

function describeEmail(delivery: Delivery): string {
  switch (delivery.to) {
    case 'provider': {
      const second = delivery.smtpUrl ? `, or through ${hostOf(delivery.smtpUrl)} if it fails` : '';
      return `Enquiries are sent as real email, through ${hostOf(delivery.provider.url)}${second}.`;
    }
    case 'smtp':
      return (
        `Enquiries are sent as real email, through ${hostOf(delivery.smtpUrl)}. ` +
        'The newsletter is closed, because its list needs EMAIL_API_KEY.'
      );
    case 'mailbox':
      return `No mail leaves this machine: ${delivery.because}, so enquiries go to the mailbox.`;
    case 'nowhere':
      return `Every enquiry will fail: ${delivery.because}`;
  }
}

export const describeDelivery = (delivery: Delivery): string =>
  describeEmail(delivery) +
  (delivery.webhookUrl ? ` Each is also posted to ${hostOf(delivery.webhookUrl)}.` : '');
