import {
  describeField,
  holdsWords,
  type FieldSpec,
  type SpecOf,
} from '../../content/schema/describe';
import { group, line, list, literal } from '../../content/schema/fields';
import { siteKind } from '../../content/schema/site';
import { kindNamed } from '../../engine/kinds';
import { translationSchema } from '../../engine/translation/schema';

const translatedFrom = literal('English version').optional();

// Most figures are the same in any language, so the few that differ are found by name.
const figures = list(
  'Figures that have words in them',
  group('Figure', { name: literal('Name', 'As in the English.'), value: line('Value') }),
).optional();

function mapFields<Field>(
  fields: Record<string, Field>,
  change: (field: Field, name: string) => Field | undefined,
): Record<string, Field> {
  const changed = Object.entries(fields).map(
    ([name, field]) => [name, change(field, name)] as const,
  );
  return Object.fromEntries(changed.filter(([, field]) => field)) as Record<string, Field>;
}

/** Nothing is required here: what a translation needs depends on what its English has. */
function wordsOnly(original: FieldSpec): FieldSpec | undefined {
  const spec = { ...original, required: false };
  if (spec.kind === 'list') {
    const item = wordsOnly(spec.item);
    return item && { ...spec, item };
  }
  if (spec.kind === 'group') {
    const fields = mapFields(spec.fields, wordsOnly);
    return Object.keys(fields).length > 0 ? { ...spec, fields } : undefined;
  }
  if (spec.kind !== 'variants') return holdsWords(spec) ? spec : undefined;
  const variants = mapFields(spec.variants, (each) => ({
    ...each,
    fields: mapFields(each.fields, wordsOnly),
  }));
  return { ...spec, variants };
}

/** What a translation's file may hold: today's fields, and those of format 1. */
export function translationSpec(kind: string): SpecOf<'group'> {
  const { schema, untranslated } = kindNamed(kind);
  const whole = describeField(schema) as SpecOf<'group'>;
  const words = mapFields(whole.fields, (field, name) => {
    if (kind === siteKind.name && name === 'figures') return describeField(figures);
    return untranslated?.includes(name) ? undefined : wordsOnly(field);
  });
  const { fields } = describeField(translationSchema) as SpecOf<'group'>;
  return {
    ...whole,
    fields: { ...fields, translatedFrom: describeField(translatedFrom), ...words },
  };
}
