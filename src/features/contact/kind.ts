import { defineKind } from '../../content/schema/kind';
import { emailsKind } from '../../email/letter/kind';
import { contact, form } from './schema';

export const contactKind = defineKind({
  name: 'contact',
  schema: contact,
  place: { file: 'pages/contact', route: '/contact' },
  interactive: true,
  anchors: ['enquiry'],
});

export const formKind = defineKind({
  name: 'form',
  schema: form,
  place: { previewedOn: '/contact' },
  optionLists: ['services'],
  untranslated: ['inboxes'],
});

export const contactKinds = [contactKind, formKind, emailsKind];
