import type { RelayContent } from '../build/relay-content';
import { createContactHandler, createLimits } from '../contact/relay';
import type { ContactHandler, Limits } from '../contact/relay';
import { renderReplyPage } from '../contact/reply-page';
import type { Provider } from '../email/client';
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
): ContactHandler {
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
