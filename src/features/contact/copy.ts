import { retiredOptions } from '../../content/compose/service-options';
import { sharedRecord, type SiteContext } from '../../content/compose/site-context';
import { apiQuery, nameInEnglish } from '../../content/language/language';
import { composeLetterhead, type Letterhead } from '../../email/letter/letterhead';
import { optionValue } from '../../lib/slug';
import { byField, type FieldName } from './fields';
import { formKind } from './kind';
import type { FormRecord } from './schema';

export interface ServiceOption {
  value: string;
  label: string;
}

export interface FormCopy extends Omit<FormRecord, 'services' | 'inboxes'> {
  services: ServiceOption[];
  /** Where the form is sent. */
  endpoint: string;
  /** Where a visitor can write when the form fails. */
  email: string;
}

/** The words and addresses of an enquiry's two emails. */
export interface MailCopy extends Letterhead {
  labels: Letterhead['labels'] & Record<FieldName, string>;
  /** The English name of the visitor's language, for the notification. */
  visitorsLanguage: string;
  /** The service options that have an inbox of their own. */
  inboxes: { value: string; inbox: string }[];
  /** In a translation, the English text, which the notification to the company uses. */
  original?: { mail: MailCopy; form: Pick<FormCopy, 'services'> };
}

/** The options as form.md lists them, with those of retired services. */
export function everyServiceOption(siteContext: SiteContext): ServiceOption[] {
  const { services: labels } = sharedRecord(formKind, siteContext);
  const { services } = sharedRecord(formKind, siteContext.original ?? siteContext);
  return services.map((inEnglish, index) => ({
    label: labels[index] ?? inEnglish,
    value: optionValue(inEnglish),
  }));
}

export function composeFormCopy(siteContext: SiteContext): FormCopy {
  // Drop `inboxes`: this data is published with the page, and they are private.
  const form = { ...sharedRecord(formKind, siteContext), inboxes: undefined };
  const retired = retiredOptions(siteContext);
  const services = everyServiceOption(siteContext).filter(({ value }) => !retired.includes(value));
  const endpoint = `/api/contact${apiQuery(siteContext.language)}`;
  return { ...form, services, endpoint, email: siteContext.site.email };
}

export function composeMailCopy(siteContext: SiteContext): MailCopy {
  const { original } = siteContext;
  const letterhead = composeLetterhead(siteContext);
  const { fields, inboxes = [] } = sharedRecord(formKind, siteContext);
  return {
    ...letterhead,
    // A field goes by its label on the form, unless emails.md has a shorter one.
    labels: { ...byField((name) => fields[name].label), ...letterhead.labels },
    visitorsLanguage: nameInEnglish(siteContext.language),
    inboxes: inboxes.map(({ service, inbox }) => ({ value: optionValue(service), inbox })),
    original: original && {
      mail: composeMailCopy(original),
      form: { services: everyServiceOption(original) },
    },
  };
}
