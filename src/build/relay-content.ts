import { forEmailMode, openLibrary } from '../content/compose/library';
import { composeFormCopy, composeMailCopy, type MailCopy } from '../content/compose/mail';
import { composeNewsletter, type NewsletterContent } from '../content/compose/newsletter';
import { composePage } from '../content/compose/page';
import type { FormCopy, PageView } from '../content/compose/view';
import type { Images } from '../content/images/picture';
import type { Entry } from '../content/schema/kinds';
import type { BuildSettings } from './settings';

/** The words that the server needs at run time, baked into its bundle. */
export interface RelayContent {
  form: FormCopy;
  mail: MailCopy;
  /** The contact page, which answers a form sent without scripts. */
  page: PageView;
  newsletter: NewsletterContent;
}

export function composeRelayContent(
  entries: readonly Entry[],
  { siteUrl, emailMode = 'relay' }: Partial<BuildSettings> = {},
  images?: Images,
): RelayContent {
  const library = { ...forEmailMode(openLibrary(entries, siteUrl), emailMode), images };
  const contact = entries.find((entry) => entry.kind === 'contact');
  if (!contact) throw new Error('content/pages/contact.md is missing or has a problem.');
  return {
    form: composeFormCopy(library),
    mail: composeMailCopy(library),
    page: composePage(contact, library),
    newsletter: composeNewsletter(library),
  };
}
