import type { Email } from '../../../email/client';
import type { FormCopy, MailCopy } from '../copy';
import { honeypotField, tidyEnquiry, type Enquiry, type FormValues } from '../rules';
import { sourceOf, type Source } from '../source';
import { confirmationEmail } from './confirmation';
import { letterOf } from './letter';
import { digestEmail, notificationEmail, type Note } from './notification';

/** The site's words in the visitor's language. */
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
}

export const postedOf = (values: FormValues, { lang }: MailCopy): Posted => ({
  enquiry: tidyEnquiry(values),
  source: sourceOf(values),
  language: lang,
  suspect: Boolean(values[honeypotField]?.trim()),
});

/** The notification's data, always with English labels. */
export function noteOf(posted: Posted, words: Words, corrects?: string): Note {
  const { form, mail } = words.mail.original ?? words;
  const { enquiry, source, suspect } = posted;
  const language = words.mail.visitorsLanguage;
  return { letter: letterOf(enquiry, form, mail), language, source, suspect, corrects };
}

export function notificationOf(posted: Posted, words: Words, corrects?: string): Email {
  const { mail } = words.mail.original ?? words;
  const own = words.mail.inboxes.find(({ value }) => value === posted.enquiry.service)?.inbox;
  // Suspected spam goes to the general inbox, so that it does not page whoever is on call.
  return notificationEmail(noteOf(posted, words, corrects), mail, posted.suspect ? undefined : own);
}

export const confirmationOf = ({ enquiry }: Posted, { form, mail }: Words): Email =>
  confirmationEmail(letterOf(enquiry, form, mail), mail);

export { digestEmail };
