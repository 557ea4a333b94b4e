import type { z } from 'zod';
import {
  action,
  choice,
  file,
  flag,
  group,
  icon,
  line,
  link,
  list,
  literal,
  text,
} from '../../content/schema/fields';
import { head, layout } from '../../content/schema/pages';
import { contactFieldNames, contactFields, type ContactFieldName } from './contact-fields';
import { fieldTypes } from './fields';
import { canBeInvalid } from './rules';

interface FieldWords {
  label: string;
  placeholder?: string;
  invalid?: string;
  hint?: string;
}

function wordsOfField(name: ContactFieldName): z.ZodType<FieldWords> {
  const field = contactFields[name];
  const title = name.replace(/^.|[A-Z]/g, (letter, at) =>
    at ? ` ${letter.toLowerCase()}` : letter.toUpperCase(),
  );
  return group(title, {
    label: line('Label'),
    ...(field.type === 'choice' && { placeholder: line('Placeholder') }),
    ...(canBeInvalid(field) && { invalid: line('Message when invalid') }),
    ...(field.type === 'textarea' && { hint: text('Hint').optional() }),
  }) as z.ZodType<FieldWords>;
}

const notice = (name: string) =>
  group(name, { title: line('Title'), description: text('Description') });

const ownFields = Object.fromEntries(
  contactFieldNames.map((name) => [name, wordsOfField(name)]),
) as Record<ContactFieldName, z.ZodType<FieldWords>>;

const writtenField = group('Field', {
  label: line('Label'),
  name: literal('Name', 'One word, such as jobTitle. It names the answer in the webhook.'),
  type: choice('Type', 'a type of field', fieldTypes),
  required: flag('Required').optional(),
  options: list('Options', line('Option'), 'For a choice.').optional(),
  hint: text('Hint').optional(),
  invalid: line('Message when invalid', 'Leave it empty for the usual one.').optional(),
});

export const otherForm = group('Form', {
  heading: line('Heading'),
  intro: text('Introduction').optional(),
  fields: list('Fields', writtenField, 'The confirmation goes to the first email field.'),
  submit: line('Button').optional(),
  smallPrint: text('Small print', 'Say what you will do with the answers.').optional(),
  inbox: literal('Inbox', 'Leave it empty for the inbox in the company’s details.').optional(),
  sends: file('File to send', 'The confirmation links to it, and nothing public does.').optional(),
  then: link('Thank-you page', 'Without one, a notice thanks the visitor.').optional(),
  sent: notice('Notice after sending').optional(),
  confirmation: group('Confirmation email', {
    subject: line('Subject').optional(),
    thanks: text('Text').optional(),
    download: line('Button that opens the file').optional(),
  }).optional(),
});

export const form = group('Contact form', {
  heading: line('Heading'),
  promise: text('Promise'),
  requiredNote: line('Note on the asterisks'),
  fields: group('Fields', ownFields),
  extraFields: list('Extra fields', writtenField).optional(),
  services: list('Service options', line('Option')),
  inboxes: list(
    'Inboxes for particular services',
    group('Inbox', {
      service: literal('Service option', 'Its English words, as in the list above.'),
      inbox: literal('Email address'),
    }),
    'An enquiry about any other service goes to the inbox in the company’s details.',
  ).optional(),
  tooLong: line('Message for too much text', '{limit} becomes the number of characters.'),
  honeypot: line('Label of the spam trap', 'Hidden from people. Avoid words that autofill knows.'),
  submit: line('Button'),
  sending: line('Button while sending'),
  smallPrint: text('Small print'),
  smallPrintLinks: list('Links in the small print', action),
  newTab: line('Read out after a link that opens a new tab'),
  sent: notice('Notice after sending'),
  failed: notice('Notice after a failure'),
  kept: text('Added to that notice when the server has kept the enquiry'),
  newBrief: group('When a new scoping brief meets one that the visitor has changed', {
    question: line('Question'),
    text: text('Explanation'),
    replace: line('Button that takes the new brief'),
    keep: line('Button that leaves the message as it is'),
    added: line('In the message, above what they had added'),
  }),
  problems: line('Above the list of mistakes, on a page without scripts'),
  tryAgain: line('After too many enquiries', '{when} becomes words such as “in 40 minutes”.'),
  reference: line('Before the reference'),
  mailInstead: line('Link that opens the message in a mail program'),
  mailCut: text('Note when only part of the message fits in that link'),
  copyAll: line('Button that copies the whole message'),
  copied: line('Once it is copied'),
  mailSubject: line('Subject of that email'),
  dismiss: line('Button that closes a notice'),
  needsScripts: text('Note when a static host cannot send without scripts'),
  backHome: action,
  anyField: group('Extra fields, and those of other forms', {
    empty: line('Message for a missing answer', '{label} becomes the field’s label.'),
    notChosen: line('Message for a missing choice'),
    notTicked: line('Message for a missing tick'),
    choose: line('Placeholder of a choice'),
  }),
  otherForms: group('Other forms', {
    submit: line('Button'),
    smallPrint: text('Small print'),
    sent: notice('Notice after sending'),
    byEmail: line('Beside the type and size of a form’s file'),
    noEmail: text('In that notice, when no email has carried the file'),
    download: line('Link to the file in that notice'),
    closed: text('In place of a form that has closed'),
  }),
});

export const contact = group('Contact page', {
  ...head,
  details: group('Contact details card', {
    heading: line('Heading'),
    items: list(
      'Items',
      group('Detail', {
        icon,
        title: line('Title'),
        value: line('Value'),
        link: link('Link').optional(),
        description: text('Note').optional(),
        action: action.optional(),
      }),
    ),
  }),
  reasons: group('Reasons card', {
    heading: line('Heading'),
    items: list('Items', line('Reason')),
    action: action.optional(),
  }),
  ...layout,
});

export type FormRecord = z.infer<typeof form>;
export type OtherFormRecord = z.infer<typeof otherForm>;
export type WrittenField = z.infer<typeof writtenField>;
export type ContactRecord = z.infer<typeof contact>;
