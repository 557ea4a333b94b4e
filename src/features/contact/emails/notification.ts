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
import { fieldNames, fields, isDialled, type FieldName } from '../fields';
import type { Source } from '../source';
import type { Letter } from './letter';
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

function blocksOf({ letter, language, source, suspect, corrects }: Note, mail: MailCopy): Block[] {
  const { labels, notification: copy } = mail;
  // An address may hold "?" and "&", which in a link would add recipients or a body.
  const mailto = `mailto:${encodeURIComponent(letter.email).replace('%40', '@')}`;

  const others = fieldNames.filter((name) => name !== 'firstName' && name !== 'lastName');
  const isLong = (name: FieldName): boolean => fields[name].control === 'textarea';
  const rows = others
    .filter((name) => !isLong(name))
    .map((name) => ({
      label: labels[name],
      value: letter[name],
      link: name === 'email' ? mailto : undefined,
      isDialled: isDialled(name, letter[name]),
    }));
  const sourceRows: [string, string | undefined][] = [
    [copy.source, source?.page],
    [copy.landingPage, source?.landingPage],
    [copy.referrer, source?.referrer],
    ...Object.entries({ ...source?.utm, ...source?.clickIds }),
  ];

  return [
    ...(suspect ? [warning(copy.suspectNote)] : []),
    ...(corrects ? [warning(fill(copy.corrects, { reference: corrects }))] : []),
    details([
      { label: labels.name, value: letter.name },
      ...rows,
      { label: copy.language, value: language },
      ...sourceRows.flatMap(([label, value]) => (value ? { label, value } : [])),
    ]),
    ...others.filter(isLong).map((name) => quotation(labels[name], letter[name])),
  ];
}

/** The email to the company. A reply to it goes to the visitor. */
export function notificationEmail(note: Note, mail: MailCopy, inbox: string = mail.inbox): Email {
  const { labels, notification: copy } = mail;
  const { letter, suspect } = note;
  const subject = withName(copy.subject, letter.name);
  const blocks = [...(suspect ? [] : [paragraph(copy.note)]), ...blocksOf(note, mail)];
  const label = `${labels.reference} ${letter.reference}`;

  return {
    from: namedAddress(copy.senderName, mail.formSender),
    to: [inbox],
    reply_to: letter.email,
    subject: headerText(suspect ? `${copy.suspectTag} ${subject}` : subject),
    ...layOut({ heading: copy.heading, label, blocks, footnotes: [] }, mail),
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
