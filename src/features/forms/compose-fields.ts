import { fill } from '../../lib/fill';
import { optionValue } from '../../lib/slug';
import { contactFieldNames, contactFields } from './contact-fields';
import { noService, type FieldType, type FormField, type Option } from './fields';
import type { FormRecord, WrittenField } from './schema';

const longest: Partial<Record<FieldType, number>> = {
  text: 200,
  email: 254,
  tel: 50,
  textarea: 10_000,
};

/** By a field's name, or else its type. */
const autoComplete = new Map([
  ['name', 'name'],
  ['firstName', 'given-name'],
  ['lastName', 'family-name'],
  ['company', 'organization'],
  ['jobTitle', 'organization-title'],
  ['email', 'email'],
  ['tel', 'tel'],
]);

/** Every language sends the English values. */
export const optionsOf = (labels: string[], inEnglish: string[]): Option[] =>
  inEnglish.map((each, index) => ({ label: labels[index] ?? each, value: optionValue(each) }));

/** The fields that a writer has declared, with the stock rules and messages of their types. */
export function composeFields(
  written: WrittenField[],
  inEnglish: WrittenField[],
  { anyField: words, fields: own }: FormRecord,
): FormField[] {
  const messages: Partial<Record<FieldType, string>> = {
    email: own.email.invalid,
    choice: words.notChosen,
    checkbox: words.notTicked,
  };
  return written.map(({ name, type, label, hint, required, invalid, options = [] }, index) => ({
    ...{ name, type, label, hint },
    invalid: invalid ?? fill(messages[type] ?? words.empty, { label }),
    autoComplete: autoComplete.get(name) ?? autoComplete.get(type),
    shortest: required ? 1 : undefined,
    longest: longest[type],
    ...(type === 'choice' && {
      options: optionsOf(options, inEnglish[index]?.options ?? options),
      unchosen: { value: '', label: words.choose },
    }),
  }));
}

/** The seven, with extra fields above the message and extra checkboxes below it. */
export function composeContactFields(
  record: FormRecord,
  inEnglish: FormRecord,
  services: Option[],
): FormField[] {
  const own = contactFieldNames.map((name): FormField => {
    const { placeholder, ...words } = record.fields[name];
    const choice = placeholder && {
      options: services,
      unchosen: { value: noService, label: placeholder },
    };
    return { name, ...contactFields[name], ...words, ...choice };
  });
  const extra = composeFields(record.extraFields ?? [], inEnglish.extraFields ?? [], record);
  const boxes = extra.filter(({ type }) => type === 'checkbox');
  return [...own.toSpliced(-1, 0, ...extra.filter((field) => !boxes.includes(field))), ...boxes];
}
