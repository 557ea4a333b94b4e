import type { FormField } from './fields';

/** The rules of the contact form's own fields, in order. Their words are in form.md. */
export const contactFields = {
  firstName: { type: 'text', autoComplete: 'given-name', shortest: 2, longest: 200 },
  lastName: { type: 'text', autoComplete: 'family-name', shortest: 2, longest: 200 },
  email: { type: 'email', autoComplete: 'email', shortest: 1, longest: 254 },
  phone: { type: 'tel', autoComplete: 'tel', longest: 50 },
  company: { type: 'text', autoComplete: 'organization', shortest: 2, longest: 200 },
  service: { type: 'choice' },
  message: { type: 'textarea', shortest: 10, longest: 10_000 },
} satisfies Record<string, Omit<FormField, 'name' | 'label'>>;

export type ContactFieldName = keyof typeof contactFields;

export const contactFieldNames = Object.keys(contactFields) as ContactFieldName[];
