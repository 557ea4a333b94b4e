import { contactFields } from '../contact-fields';
import type { FormCopy, MailCopy } from '../copy';
import { optionOf, type FieldType, type FormField } from '../fields';
import { referenceOf } from '../reference';
import { recipientOf, type Posted } from './posted';

export interface Answer {
  name: string;
  type: FieldType;
  label: string;
  /** As it is read: an option's label, or the stock words for a field left empty. */
  value: string;
  isGiven: boolean;
}

/** An enquiry as both emails show it. */
export interface Letter {
  reference: string;
  /** Each is empty if the form does not ask for it. */
  name: string;
  firstName: string;
  email: string;
  answers: Answer[];
  /** For any form but the contact form. */
  form?: { name: string; heading: string; page?: string };
}

function shown(
  value: string,
  field: Pick<FormField, 'type' | 'options' | 'shortest'>,
  { labels }: MailCopy,
): string {
  if (field.type === 'checkbox') return value ? labels.ticked : labels.notTicked;
  if (field.type === 'choice') return optionOf(field, value)?.label ?? (value || labels.noService);
  return value || field.shortest ? value : labels.noPhone;
}

export function letterOf(
  { enquiry, place }: Pick<Posted, 'enquiry' | 'place'>,
  { fields, heading }: Pick<FormCopy, 'fields' | 'heading'>,
  mail: MailCopy,
): Letter {
  const shorter: Partial<Record<string, string>> = mail.labels;
  // By what was posted: a field or an option may have left the form while the enquiry was queued.
  const answers = Object.entries(enquiry).map(([name, value]): Answer => {
    const gone = { label: name, type: value.includes('\n') ? 'textarea' : 'text' } as const;
    const field = fields.find((each) => each.name === name) ?? gone;
    const label = (!place && name in contactFields && shorter[name]) || field.label;
    return {
      name,
      type: field.type,
      label,
      value: shown(value, field, mail),
      isGiven: value !== '',
    };
  });
  const { firstName = '', lastName = '', name = '' } = enquiry;
  return {
    reference: referenceOf(enquiry, place),
    name: [firstName, lastName].filter(Boolean).join(' ') || name,
    firstName: firstName || name,
    email: recipientOf({ enquiry, place }) ?? '',
    answers,
    form: place && { name: place.form, heading, page: place.page },
  };
}
