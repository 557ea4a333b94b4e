import type { Email } from '../../../email/client';
import { confirmationEmail } from './confirmation';
import { letterOf } from './letter';
import { digestEmail, notificationEmail, type Note } from './notification';
import { postedOf, recipientOf, type Posted, type Words } from './posted';

/** The notification's data, always with English labels. */
export function noteOf(posted: Posted, words: Words, corrects?: string): Note {
  const { form, mail } = words.mail.original ?? words;
  const { source, suspect } = posted;
  const language = words.mail.visitorsLanguage;
  return { letter: letterOf(posted, form, mail), language, source, suspect, corrects };
}

export function notificationOf(posted: Posted, words: Words, corrects?: string): Email {
  const { mail } = words.mail.original ?? words;
  const own = words.mail.inboxes.find(({ value }) => !value || value === posted.enquiry.service);
  // Suspected spam goes to the general inbox, so that it does not page whoever is on call.
  const inbox = posted.suspect ? undefined : own?.inbox;
  return notificationEmail(noteOf(posted, words, corrects), mail, inbox);
}

export const confirmationOf = (posted: Posted, { form, mail }: Words): Email =>
  confirmationEmail(letterOf(posted, form, mail), mail, posted.origin);

export { digestEmail, postedOf, recipientOf, type Posted, type Words };
