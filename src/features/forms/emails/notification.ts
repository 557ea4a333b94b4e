import type { Email } from '../../../email/client';
import { headerText, namedAddress } from '../../../email/headers';
import {
  details,
  paragraph,
  quotation,
  subheading,
  warning,
  type Block,
} from '../../../email/letter/blocks';
import { layOut } from '../../../email/letter/layout';
import { fill } from '../../../lib/fill';
import type { MailCopy } from '../copy';
import { isDialled } from '../fields';
import type { Source } from '../source';
import type { Answer, Letter } from './letter';
import { withName } from './with-name';

/** What the company is told of one enquiry. */
export interface Note {
  letter: Letter;
  /** The English name of the visitor's language. */
  language: string;
  source?: Source;
  suspect?: boolean;
  /** The reference of the version that this replaces. */
  corrects?: string;
}

// An address may hold "?" and "&", which in a link would add recipients or a body.
const mailto = (address: string): string =>
  `mailto:${encodeURIComponent(address).replace('%40', '@')}`;

function blocksOf({ letter, language, source, suspect, corrects }: Note, mail: MailCopy): Block[] {
  const { labels, notification: copy } = mail;
  const { form, answers } = letter;
  const isSplit = ({ name }: Answer): boolean => name === 'firstName' || name === 'lastName';
  const others = answers.filter((answer) => !isSplit(answer));
  const isLong = ({ type }: Answer): boolean => type === 'textarea';
  const rows = others
    .filter((answer) => !isLong(answer))
    .map(({ type, label, value, isGiven }) => ({
      ...{ label, value },
      link: type === 'email' && isGiven ? mailto(value) : undefined,
      isDialled: isDialled(type, value),
    }));
  const sourceRows: [string, string | undefined][] = [
    [copy.formName, form && `${form.heading} (${form.name})`],
    [copy.page, form?.page],
    [copy.source, source?.page],
    [copy.landingPage, source?.landingPage],
    [copy.referrer, source?.referrer],
    ...Object.entries({ ...source?.utm, ...source?.clickIds }),
  ];

  return [
    ...(suspect ? [warning(copy.suspectNote)] : []),
    ...(corrects ? [warning(fill(copy.corrects, { reference: corrects }))] : []),
    details([
      ...(answers.some(isSplit) ? [{ label: labels.name, value: letter.name }] : []),
      ...rows,
      { label: copy.language, value: language },
      ...sourceRows.flatMap(([label, value]) => (value ? { label, value } : [])),
    ]),
    ...others.filter(isLong).map(({ label, value }) => quotation(label, value)),
  ];
}

/** The email to the company. A reply to it goes to the visitor. */
export function notificationEmail(note: Note, mail: MailCopy, inbox: string = mail.inbox): Email {
  const { labels, notification: copy } = mail;
  const { letter, suspect } = note;
  const { form, name, email, reference } = letter;
  const subject = form
    ? withName(copy.formSubject.split('{form}').join(form.heading), name || email || reference)
    : withName(copy.subject, name);
  const blocks = [...(suspect || form ? [] : [paragraph(copy.note)]), ...blocksOf(note, mail)];
  const label = `${labels.reference} ${reference}`;

  return {
    from: namedAddress(copy.senderName, mail.formSender),
    to: [inbox],
    reply_to: email || inbox,
    subject: headerText(suspect ? `${copy.suspectTag} ${subject}` : subject),
    ...layOut({ heading: form?.heading ?? copy.heading, label, blocks, footnotes: [] }, mail),
  };
}

/** Many enquiries in one email to the company, each of them whole. */
export function digestEmail(notes: Note[], mail: MailCopy): Email {
  const { labels, notification: copy } = mail;
  const subject = headerText(fill(copy.digestSubject, { count: String(notes.length) }));
  const blocks = notes.flatMap((note) => [
    subheading(`${labels.reference} ${note.letter.reference}`),
    ...blocksOf(note, mail),
  ]);
  const parts = { heading: subject, label: copy.senderName, footnotes: [] };
  return {
    from: namedAddress(copy.senderName, mail.formSender),
    to: [mail.inbox],
    reply_to: mail.inbox,
    subject,
    ...layOut({ ...parts, blocks: [paragraph(copy.digestNote), ...blocks] }, mail),
  };
}
