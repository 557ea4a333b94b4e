import type { z } from 'zod';
import { group, line, text } from '../../content/schema/fields';
import { defineKind } from '../../content/schema/kind';

const emails = group('Emails', {
  labels: group('Labels', {
    reference: line('Reference'),
    name: line('Name'),
    email: line('Email'),
    phone: line('Phone'),
    company: line('Company'),
    service: line('Service'),
    message: line('Message'),
    noPhone: line('In place of a phone number, or another field, left empty'),
    noService: line('In place of a missing service'),
  }),
  notification: group('To the company', {
    senderName: line('Name of the sender'),
    subject: line('Subject', "{name} becomes the visitor's name."),
    heading: line('Heading'),
    note: text('Note'),
    language: line('Before the language that the visitor used'),
    source: line('Before the page that the visitor came from'),
    landingPage: line('Before the first page of their visit'),
    referrer: line('Before the site that led them there'),
    suspectTag: line('Put before the subject of suspected spam'),
    suspectNote: text('Note on suspected spam'),
    corrects: text('Note on a correction', '{reference} becomes that of the earlier enquiry.'),
    digestSubject: line('Subject of a digest', '{count} becomes the number of enquiries in it.'),
    digestNote: text('Note on a digest'),
  }),
  confirmation: group('To the visitor', {
    subject: line('Subject'),
    heading: line('Heading', "{name} becomes the visitor's first name."),
    thanks: text('Thanks and promise'),
    copyHeading: line('Above the copy of their message'),
    emergency: text('Before the hotline'),
    signature: line('Signature'),
    footnote: text('Footnote'),
  }),
});

export const emailsKind = defineKind({
  name: 'emails',
  schema: emails,
  location: { previewedOn: '/' },
  untranslated: ['notification'],
});

export type EmailsRecord = z.infer<typeof emails>;
