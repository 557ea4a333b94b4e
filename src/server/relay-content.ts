import type { PageView } from '../content/compose/view';
import { english } from '../content/language/language';
import { entriesOf, type Entry } from '../content/schema/kind';
import { composeEntry, routesByLanguageIn } from '../engine/compose';
import { createSiteContext, type SiteContextOptions } from '../engine/site-context';
import { inLanguage, languagesIn } from '../engine/translation/editions';
import type { ContactData } from '../features/forms/compose';
import { composeMailCopy, type FormCopy, type MailCopy } from '../features/forms/copy';
import { contactKind } from '../features/forms/kind';
import { composeNewsletter, type NewsletterContent } from '../features/newsletter/compose';
import { composeServedForms, type ServedForm } from './served-forms';

/** The words that the server needs at run time, baked into its bundle. */
export interface RelayContent {
  form: FormCopy;
  mail: MailCopy;
  /** The contact page, which answers a form sent without scripts. */
  page: PageView<ContactData>;
  /** The other forms that a public page shows. */
  forms: ServedForm[];
  newsletter: NewsletterContent;
  /** The same in each other language, by its code. */
  translations?: Record<string, RelayContent>;
}

export function composeRelayContent(
  entries: readonly Entry[],
  { sentFiles, ...options }: SiteContextOptions & { sentFiles?: ReadonlyMap<string, string> } = {},
): RelayContent {
  const contacts = entriesOf(contactKind, entries);
  const routesByLanguage = routesByLanguageIn(entries);

  function compose(language: string): RelayContent {
    const siteContext = createSiteContext(entries, { ...options, language, routesByLanguage });
    const [contact = contacts[0]] = inLanguage(language, contacts);
    if (!contact) throw new Error('content/pages/contact.md is missing or has a problem.');
    const page = composeEntry(contact, siteContext) as PageView<ContactData>;
    const newsletter = composeNewsletter(siteContext);
    const forms = composeServedForms(entries, siteContext, sentFiles);
    return {
      form: page.featureData.form,
      mail: composeMailCopy(siteContext),
      page,
      forms,
      newsletter,
    };
  }
  const translations = Object.fromEntries(
    languagesIn(entries).map(({ code }) => [code, compose(code)]),
  );
  return { ...compose(english.code), translations };
}
