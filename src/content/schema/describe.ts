import { z } from 'zod';
import { fieldNotes, textKinds, type FieldKind, type TextKind } from './fields';

interface Described {
  label: string;
  hint?: string;
  required: boolean;
}

/** A schema as plain data, for the reader, the editor and the reference docs. */
export type FieldSpec = Described &
  (
    | { kind: TextKind }
    | { kind: 'flag'; isUsuallyOn?: true }
    | { kind: 'day' }
    | { kind: 'choice'; noun: string; options: string[] }
    | { kind: 'count'; min: number; max: number }
    | { kind: 'list'; item: FieldSpec }
    | { kind: 'group'; fields: Record<string, FieldSpec> }
    /** The field named `key` says which variant it is, and is not among that variant's fields. */
    | { kind: 'variants'; noun: string; key: string; variants: Record<string, SpecOf<'group'>> }
  );

export type SpecOf<Kind extends FieldKind> = Extract<FieldSpec, { kind: Kind }>;

export const isText = (spec: FieldSpec): spec is SpecOf<TextKind> =>
  textKinds.some((kind) => kind === spec.kind);

/** Whether the field is translated. */
export const holdsWords = (
  spec: FieldSpec,
): spec is FieldSpec & { kind: 'line' | 'text' | 'markdown' } =>
  ['line', 'text', 'markdown'].includes(spec.kind);

function describeShape({ shape }: z.ZodObject): Record<string, FieldSpec> {
  return Object.fromEntries(
    Object.entries(shape)
      .filter(([, field]) => !(field instanceof z.ZodLiteral))
      .map(([name, field]) => [name, describeField(field as z.ZodType)]),
  );
}

export function describeField(schema: z.ZodType): FieldSpec {
  if (schema instanceof z.ZodOptional) {
    return { ...describeField(schema.unwrap() as z.ZodType), required: false };
  }
  const notes = fieldNotes.get(schema);
  if (!notes) throw new Error('Declare each field with a helper from schema/fields.ts.');
  const { kind, label, hint, noun = 'a choice' } = notes;
  const described = { label, ...(hint && { hint }), required: true };

  switch (kind) {
    case 'choice':
      return { kind, ...described, noun, options: (schema as z.ZodEnum).options.map(String) };
    case 'flag':
      return { kind, ...described, isUsuallyOn: notes.isUsuallyOn };
    case 'count': {
      const { minValue, maxValue } = schema as z.ZodNumber;
      return { kind, ...described, min: Number(minValue), max: Number(maxValue) };
    }
    case 'list':
      return { kind, ...described, item: describeField((schema as z.ZodArray<z.ZodType>).element) };
    case 'group':
      return { kind, ...described, fields: describeShape(schema as z.ZodObject) };
    case 'variants': {
      const { options, def } = schema as z.ZodDiscriminatedUnion<z.ZodObject[]>;
      const key = def.discriminator;
      const variants = options.map((option) => {
        const { value } = option.shape[key] as z.ZodLiteral<string>;
        return [value, describeField(option) as SpecOf<'group'>] as const;
      });
      return { kind, ...described, noun, key, variants: Object.fromEntries(variants) };
    }
    default:
      return { kind, ...described };
  }
}
