import type { FormCopy, MailCopy } from '../copy';
import type { Place } from '../reference';
import { honeypotField, tidyEnquiry, type Enquiry, type FormValues } from '../rules';
import { sourceOf, type Source } from '../source';

/** A form's words in the visitor's language. */
export interface Words {
  form: FormCopy;
  mail: MailCopy;
}

/** An enquiry as stored in the queue. Later releases must still be able to read this format. */
export interface Posted {
  enquiry: Enquiry;
  source: Source;
  /** Its tag, such as en-GB. */
  language: string;
  suspect: boolean;
  /** `recipient` is the answer in the form's first email field. */
  place?: Place & { recipient?: string };
  /** This machine's address, for the file's link while mail goes to the local mailbox. */
  origin?: string;
}

export function postedOf(values: FormValues, { form, mail }: Words): Posted {
  const enquiry = tidyEnquiry(values, form);
  const emailField = form.fields.find(({ type }) => type === 'email');
  const recipient = (emailField && enquiry[emailField.name]) || undefined;
  return {
    enquiry,
    source: sourceOf(values),
    language: mail.lang,
    suspect: Boolean(values[honeypotField]?.trim()),
    ...(form.name && { place: { form: form.name, page: form.page, recipient } }),
  };
}

/** Who gets the confirmation, if the form asked for an address. */
export const recipientOf = ({
  enquiry,
  place,
}: Pick<Posted, 'enquiry' | 'place'>): string | undefined =>
  place ? place.recipient : enquiry.email;
