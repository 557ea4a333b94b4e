import { defaultProviderUrl, type Provider } from '../email/client';
import { mailboxKey } from '../email/mailbox/validate';
import type { Settings } from './settings';

/** Where enquiries go. */
export type Delivery =
  | { to: 'provider'; provider: Provider }
  | { to: 'mailbox'; because: string }
  | { to: 'nowhere'; because: string };

const loopback = /^(localhost|::1|127(\.\d+){3})$/i;

function signOfBeingPublic({ host, trustProxy, serverless }: Settings): string | undefined {
  if (serverless) return 'this is a serverless host';
  if (trustProxy > 0) return 'TRUST_PROXY is set';
  return loopback.test(host) ? undefined : `HOST is ${host}`;
}

export function chooseDelivery(settings: Settings): Delivery {
  const { useMailbox, emailApiKey: key, emailApiUrl: url = defaultProviderUrl } = settings;
  if (useMailbox) return { to: 'mailbox', because: 'USE_MAILBOX is 1' };
  if (key) return { to: 'provider', provider: { url, key } };

  // Nobody reads the mailbox of a public site: its visitors would be thanked and never answered.
  const sign = signOfBeingPublic(settings);
  if (sign) return { to: 'nowhere', because: sign };
  return { to: 'mailbox', because: 'EMAIL_API_KEY is not set' };
}

/** The mailbox shows the calls that it gets, so it has a key of its own and never the real one. */
export function providerFor(delivery: Delivery, mailboxUrl?: string): Provider | undefined {
  if (delivery.to === 'provider') return delivery.provider;
  return delivery.to === 'mailbox' && mailboxUrl ? { url: mailboxUrl, key: mailboxKey } : undefined;
}

export function describeDelivery(delivery: Delivery): string {
  switch (delivery.to) {
    case 'provider':
      return `Enquiries are sent as real email, through ${new URL(delivery.provider.url).host}.`;
    case 'mailbox':
      return `No mail leaves this machine: ${delivery.because}, so enquiries go to the mailbox.`;
    case 'nowhere':
      return (
        `Every enquiry will fail: the site is public (${delivery.because}) and EMAIL_API_KEY ` +
        'is not set. Set the key, or USE_MAILBOX=1 for staging.'
      );
  }
}
