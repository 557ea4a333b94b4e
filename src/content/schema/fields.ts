import { z } from 'zod';
import { drawingNames } from '../drawings/names';
import { iconNames } from '../drawings/icons';

// Each schema checks only a few files, so compiling it would cost more than it saves.
z.config({ jitless: true });

export const textKinds = [
  'line',
  'text',
  'markdown',
  'literal',
  'link',
  'image',
  'file',
  'font',
  'time',
  'moment',
] as const;
export type TextKind = (typeof textKinds)[number];

/** What a field holds. It decides how the field is read, checked, edited and translated. */
export type FieldKind =
  TextKind | 'choice' | 'flag' | 'count' | 'day' | 'list' | 'group' | 'variants';

export interface FieldNotes {
  kind: FieldKind;
  label: string;
  hint?: string;
  /** What one choice is called in a message: "Severe" is not *an impact level*. */
  noun?: string;
  /** Set on a flag that is on where a file leaves it out. */
  isUsuallyOn?: true;
}

export const fieldNotes = z.registry<FieldNotes>();

export function noted<Schema extends z.ZodType>(schema: Schema, notes: FieldNotes): Schema {
  fieldNotes.add(schema, notes);
  return schema;
}

/** `holds` brands the type, so that Markdown and image addresses differ from other strings. */
const textField =
  <Kind extends TextKind>(kind: Kind) =>
  (label: string, hint?: string): z.ZodString & { holds: Kind } =>
    noted(Object.assign(z.string().min(1), { holds: kind }), { kind, label, hint });

/** A few words on one line. */
export const line = textField('line');
/** A paragraph of plain text. */
export const text = textField('text');
export const markdown = textField('markdown');
/** Text that is the same in every language: a figure, an address, a phone number. */
export const literal = textField('literal');
export const link = textField('link');
/** A file in content/images/, written as /images/team.jpg. */
export const image = textField('image');

/** A file in content/files/, written as /files/report.pdf. */
export const file = textField('file');

/** A file in content/fonts/, written as /fonts/brand.woff2. */
export const font = textField('font');

export function choice<Option extends string>(
  label: string,
  noun: string,
  options: readonly Option[],
  hint?: string,
): NoInfer<z.ZodEnum<{ [Key in Option]: Key }>> {
  return noted(z.enum(options), { kind: 'choice', label, noun, hint });
}

export function flag(
  label: string,
  hint?: string,
  { isUsuallyOn }: Pick<FieldNotes, 'isUsuallyOn'> = {},
): z.ZodBoolean {
  return noted(z.boolean(), { kind: 'flag', label, hint, isUsuallyOn });
}

export function count(label: string, min: number, max: number, hint?: string): z.ZodNumber {
  return noted(z.number().int().min(min).max(max), { kind: 'count', label, hint });
}

/** A calendar day, held as YYYY-MM-DD so that no time zone can move it. */
export function day(label: string, hint?: string): z.ZodISODate {
  return noted(z.iso.date(), { kind: 'day', label, hint });
}

/** A time of day, such as 09:00 or 09:00+03:00. */
export const time = textField('time');

/** A day, with a time if it has one: 2027-03-04 or 2027-03-04T14:00+03:00. */
export const moment = textField('moment');

export function list<Item extends z.ZodType>(
  label: string,
  item: Item,
  hint?: string,
): z.ZodArray<Item> {
  return noted(z.array(item).min(1), { kind: 'list', label, hint });
}

export function group<Shape extends z.ZodRawShape>(
  label: string,
  shape: Shape,
  hint?: string,
): z.ZodObject<Shape, z.core.$strict> {
  return noted(z.strictObject(shape), { kind: 'group', label, hint });
}

export const icon = choice('Icon', 'an icon', iconNames);
export const drawing = choice('Drawing', 'a drawing', drawingNames);

export const action = group('Link', {
  label: line('Label'),
  link: link('Link', 'A page such as /contact, or a full https:, mailto: or tel: address.'),
});
export type Action = z.infer<typeof action>;
