import type { FieldFault, FieldPath } from '../../content/problem';
import { quote } from '../../content/wording';
import { optionValue } from '../../lib/slug';
import { metadata } from './rules';
import type { WrittenField } from './schema';

// A post's metadata, the webhook's own keys, and what a control would hide on its <form>.
const reserved = new Set<string>([
  ...metadata,
  ...['form', 'reference', 'language', 'serviceLabel', 'utm', 'clickIds', 'corrects'],
  ...['elements', 'send', ...Object.getOwnPropertyNames(Object.prototype)],
]);

export const optionFaults = (options: string[], path: FieldPath): FieldFault[] =>
  options.flatMap((label, index) => {
    const first = options.findIndex((other) => optionValue(other) === optionValue(label));
    if (first === index) return [];
    const message = `${quote(label)} is the same option as item ${first + 1}. Reword or remove one.`;
    return [{ path: [...path, index], message }];
  });

function nameMistake(name: string, taken: string[]): string | undefined {
  if (!/^[a-z][\w-]*$/i.test(name)) {
    return `${quote(name)} cannot be a field’s name. Write one word in Latin letters, such as jobTitle.`;
  }
  if (reserved.has(name))
    return `The site keeps the name ${quote(name)} for itself. Choose another.`;
  if (taken.includes(name))
    return `The form already has a field named ${quote(name)}. Rename or remove one.`;
  return undefined;
}

function optionsMistake({ type, options }: WrittenField): string | undefined {
  if (type === 'choice') return options ? undefined : 'A choice needs "options". List them.';
  return options && 'Only a choice has "options". Remove them, or make the type "choice".';
}

/** `own` names the fields that the form has besides these. */
export const fieldFaults = (
  fields: WrittenField[],
  list: string,
  own: string[] = [],
): FieldFault[] =>
  fields.flatMap((field, index) => {
    const earlier = fields.slice(0, index).map(({ name }) => name);
    const mistakes = {
      name: nameMistake(field.name, [...own, ...earlier]),
      type: optionsMistake(field),
    };
    return [
      ...Object.entries(mistakes).flatMap(([key, message]) =>
        message ? { path: [list, index, key], message } : [],
      ),
      ...optionFaults(field.options ?? [], [list, index, 'options']),
    ];
  });
