import { formsFolder } from '../../content/forms';
import { defineKind } from '../../content/schema/kind';
import { emailsKind } from '../../email/letter/kind';
import { contact, form, otherForm } from './schema';

export const contactKind = defineKind({
  name: 'contact',
  schema: contact,
  location: { file: 'pages/contact', route: '/contact' },
  interactive: true,
  anchors: ['enquiry'],
});

export const formKind = defineKind({
  name: 'form',
  schema: form,
  location: { previewedOn: '/contact' },
  optionLists: ['services'],
  untranslated: ['inboxes'],
});

export const otherFormKind = defineKind({
  name: 'otherForm',
  schema: otherForm,
  location: { folder: formsFolder, previewedOn: '/contact' },
  shared: true,
});

export const formKinds = [contactKind, formKind, otherFormKind, emailsKind];
