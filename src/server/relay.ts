import type { RelayContent } from '../build/relay-content';
import { createContactHandler, createLimits } from '../contact/relay';
import type { Handler, Limits } from '../contact/relay';
import { renderReplyPage } from '../contact/reply-page';
import type { Provider } from '../email/client';
import { createNewsletterHandler } from '../newsletter/handler';
import type { Settings } from './settings';

export function limitsFor({ limitPerClient, limitPerRecipient, redisUrl }: Settings): Limits {
  return createLimits({ perClient: limitPerClient, perRecipient: limitPerRecipient, redisUrl });
}

/** The contact handler as both the server and the function run it. */
export function createRelay(
  { form, mail, page }: RelayContent,
  { trustProxy }: Settings,
  provider: Provider | undefined,
  limits: Limits,
): Handler {
  return createContactHandler({
    form,
    mail,
    provider,
    limits,
    trustProxy,
    log: console.log,
    renderReply: (reply) => renderReplyPage(page, reply),
  });
}

/** `localUrl` gives this machine's address while mail goes to the mailbox, and nothing otherwise. */
export function createNewsletter(
  { newsletter, mail }: RelayContent,
  { trustProxy }: Settings,
  provider: Provider | undefined,
  limits: Limits,
  localUrl: () => string | undefined,
): Handler {
  return createNewsletterHandler({
    content: newsletter,
    mail,
    provider,
    limits,
    trustProxy,
    log: console.log,
    // Never the request's Host, with which a stranger could have us mail a link to their site.
    origin: () => localUrl() ?? mail.siteUrl,
  });
}
