import { localLink } from '../../content/compose/localise';
import { retiredOptions } from '../../content/compose/service-options';
import { resolveRecord, sharedRecord, type SiteContext } from '../../content/compose/site-context';
import { apiQuery, nameInEnglish } from '../../content/language/language';
import { entriesOf, nameOfFile } from '../../content/schema/kind';
import { resolveLink } from '../../content/values';
import { composeLetterhead, type Letterhead } from '../../email/letter/letterhead';
import { optionValue } from '../../lib/slug';
import { composeContactFields, composeFields, optionsOf } from './compose-fields';
import type { FormField, Option } from './fields';
import { formKind, otherFormKind } from './kind';
import { formsPath } from './path';
import type { FormRecord, OtherFormRecord } from './schema';

type Unpublished = 'fields' | 'extraFields' | 'services' | 'inboxes' | 'anyField' | 'otherForms';

/** All that a page holds of a form. It is public. */
export interface FormCopy
  extends
    Omit<FormRecord, Unpublished>,
    Pick<FormRecord['otherForms'], 'noEmail' | 'download' | 'closed'> {
  /** The name of its file in content/forms/. The contact form has none. */
  name?: string;
  /** The id of its place on the page, with which those of its controls start. */
  id: string;
  fields: FormField[];
  /** Where the form is sent. */
  endpoint: string;
  /** Where a visitor can write when the form fails. */
  email: string;
  /** The English address of the page that shows it. */
  page?: string;
  thankYouPage?: string;
}

/** The words and addresses of a form's two emails. */
export interface MailCopy extends Letterhead {
  /** The English name of the visitor's language, for the notification. */
  visitorsLanguage: string;
  /** The form's own inbox, or those of particular service options. */
  inboxes: { value?: string; inbox: string }[];
  /** The unguessable address of the file that the form sends. */
  file?: string;
  /** In a translation, the English text, which the notification to the company uses. */
  original?: { mail: MailCopy; form: Pick<FormCopy, 'fields' | 'heading'> };
}

export function otherFormNamed(
  name: string | undefined,
  { shared, values }: SiteContext,
): OtherFormRecord | undefined {
  const entry = entriesOf(otherFormKind, shared).find(({ file }) => nameOfFile(file) === name);
  return entry && resolveRecord(entry.record, values);
}

/** The options as form.md lists them, with those of retired services. */
export const everyServiceOption = (siteContext: SiteContext): Option[] =>
  optionsOf(
    sharedRecord(formKind, siteContext).services,
    sharedRecord(formKind, siteContext.original ?? siteContext).services,
  );

/** The form with this name, or else the contact form. */
export function composeFormCopy(siteContext: SiteContext, name?: string): FormCopy {
  const { original = siteContext, language, values, site } = siteContext;
  const record = sharedRecord(formKind, siteContext);
  const { otherForms, ...words } = record;
  const { noEmail, download, closed } = otherForms;
  const stock = {
    ...{ ...words, noEmail, download, closed, email: site.email },
    // The inboxes are private, and the rest is in `fields`.
    ...{ inboxes: undefined, services: undefined, extraFields: undefined, anyField: undefined },
  };

  const own = otherFormNamed(name, siteContext);
  if (!name || !own) {
    const retired = retiredOptions(siteContext);
    const services = everyServiceOption(siteContext).filter(
      ({ value }) => !retired.includes(value),
    );
    const fields = composeContactFields(record, sharedRecord(formKind, original), services);
    return { ...stock, id: 'enquiry', fields, endpoint: `/api/contact${apiQuery(language)}` };
  }
  const { heading, intro = '', submit, smallPrint, sent, then } = { ...otherForms, ...own };
  return {
    ...{ ...stock, name, heading, promise: intro, submit, smallPrint, sent },
    id: `form-${name}`,
    fields: composeFields(own.fields, otherFormNamed(name, original)?.fields ?? [], record),
    endpoint: formsPath + encodeURIComponent(name) + apiQuery(language),
    thankYouPage: then && localLink(resolveLink(then, values), siteContext),
  };
}

/** For the form with this name, or else the contact form. */
export function composeMailCopy(siteContext: SiteContext, name?: string): MailCopy {
  const { original } = siteContext;
  const letterhead = composeLetterhead(siteContext);
  const { inboxes = [] } = sharedRecord(formKind, siteContext);
  const own = otherFormNamed(name, siteContext);
  const byService = inboxes.map(({ service, inbox }) => ({ value: optionValue(service), inbox }));
  return {
    ...letterhead,
    otherForms: { ...letterhead.otherForms, ...own?.confirmation },
    visitorsLanguage: nameInEnglish(siteContext.language),
    inboxes: own ? [{ inbox: own.inbox ?? letterhead.inbox }] : byService,
    original: original && {
      mail: composeMailCopy(original, name),
      form: composeFormCopy(original, name),
    },
  };
}
