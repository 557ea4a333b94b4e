import type { ReactElement } from 'react';
import { languageParameter } from '../content/language/language';
import { renderDocument } from '../design/layout/render-document';
import { MailQueue } from '../email/queue/mail-queue';
import type { Store } from '../email/store/store';
import { bySmtp } from '../email/transport/smtp';
import { formsPath } from '../features/forms/path';
import { createFormHandler, noSuchForm } from '../features/forms/server/handler';
import { contactReplyPage, replyPage } from '../features/forms/server/reply-page';
import { createNewsletterHandler } from '../features/newsletter/server/handler';
import { withNewsletterBox } from '../features/newsletter/ui/NewsletterBox';
import type { Handler } from '../lib/http/handler';
import { createLimits, type Limits } from '../lib/http/limits';
import { chooseDelivery, providerFor } from './delivery';
import { createLetters } from './letters';
import type { RelayContent } from './relay-content';
import type { Settings } from './settings';

/** What lasts from one request to the next. */
export interface Services {
  queue: MailQueue;
  limits: Limits;
}

interface Host {
  store: Store;
  content: () => RelayContent;
  mailboxUrl?: string;
}

export const domainOf = ({ mail }: RelayContent): string => new URL(mail.siteUrl).hostname;

export function startServices(settings: Settings, { store, content, mailboxUrl }: Host): Services {
  const { webhookSecret: secret, callsPerSecond, dailyLimit: perDay, redisUrl } = settings;
  const { limitPerClient: perClient, limitPerRecipient: perRecipient } = settings;
  const delivery = chooseDelivery(settings);
  const { smtpUrl, webhookUrl: url } = delivery;
  const provider = providerFor(delivery, mailboxUrl);
  const limits = createLimits({ perClient, perRecipient, redisUrl });
  const queue = new MailQueue({
    ...{ store, provider, callsPerSecond, perDay, log: console.log },
    letters: createLetters({ content, limits, secret: provider?.key }),
    isMailbox: delivery.to === 'mailbox',
    smtp: smtpUrl ? bySmtp(smtpUrl, domainOf(content())) : undefined,
    webhook: url ? { url, secret } : undefined,
  });
  return { queue, limits };
}

/** One handler for each language. A request that names none, or an unknown one, gets English. */
function byLanguage(content: RelayContent, create: (words: RelayContent) => Handler): Handler {
  const inEnglish = create(content);
  const others = new Map(
    Object.entries(content.translations ?? {}).map(([code, words]) => [code, create(words)]),
  );
  return (request, client) => {
    const code = new URL(request.url).searchParams.get(languageParameter) ?? '';
    return (others.get(code) ?? inEnglish)(request, client);
  };
}

interface RelayOptions extends Services {
  settings: Settings;
  hasStaticPages?: boolean;
  /** This machine's address while mail goes to the mailbox, and nothing otherwise. */
  localUrl: () => string | undefined;
}

/** The handlers as both the server and the functions run them, by their names in src/api. */
export type Relay = Record<'contact' | 'forms' | 'newsletter', Handler>;

const render = (reply: ReactElement, { chrome }: RelayContent['page']): string =>
  renderDocument(withNewsletterBox(reply), chrome);

export function createRelay(
  content: RelayContent,
  { localUrl, settings, ...options }: RelayOptions,
): Relay {
  const { trustProxy, segment, useMailbox } = settings;
  const shared = { ...options, trustProxy, segment, distrustsProxy: !useMailbox, log: console.log };
  return {
    contact: byLanguage(content, ({ form, mail, page }) =>
      createFormHandler({
        ...{ ...shared, form, mail },
        renderReply: (reply) => render(contactReplyPage(page, reply), page),
      }),
    ),
    forms: byLanguage(content, ({ forms, page }) => (request, client) => {
      const { pathname } = new URL(request.url);
      const served = forms.find(
        ({ form }) => formsPath + encodeURIComponent(form.name ?? '') === pathname,
      );
      if (!served) return Promise.resolve(noSuchForm());
      return createFormHandler({
        ...{ ...shared, ...served, localUrl },
        renderReply: (reply, from) => render(replyPage(page, served.form, reply, from), page),
      })(request, client);
    }),
    newsletter: byLanguage(content, ({ newsletter, mail }) => {
      // Never the request's Host, with which a stranger could have us mail a link to their site.
      const origin = (isPublic: boolean) => (isPublic ? undefined : localUrl()) ?? mail.siteUrl;
      return createNewsletterHandler({ ...shared, content: newsletter, mail, origin });
    }),
  };
}
