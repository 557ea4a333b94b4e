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
    noService: line('In place of a missing service, or another choice'),
    ticked: line('For a ticked checkbox'),
    notTicked: line('For one left empty'),
  }),
  notification: group('To the company', {
    senderName: line('Name of the sender'),
    subject: line('Subject', "{name} becomes the visitor's name."),
    formSubject: line(
      'Subject for any other form',
      '{form} becomes its heading, and {name} who sent it.',
    ),
    heading: line('Heading'),
    note: text('Note'),
    language: line('Before the language that the visitor used'),
    formName: line('Before the name of any other form'),
    page: line('Before the page that showed it'),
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
  otherForms: group('To the visitor, from any other form', {
    subject: line('Subject', '{form} becomes the form’s heading.'),
    nameless: line('Heading, if the form asks for no name'),
    thanks: text('Text'),
    download: line('Button that opens the form’s file'),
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
