import type { FieldSpec } from '../../content/schema/describe';
import type { Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import type { Data } from '../../lib/records';
import { fieldsIn } from '../../engine/translation/texts';
import { translationSpec } from './spec';

/** The part of an English value that needs translating, if any does. */
export function wordsIn(value: unknown, spec: FieldSpec): unknown {
  if (value === undefined) return undefined;
  if (spec.kind === 'list') {
    const items = (value as unknown[]).flatMap((item) => wordsIn(item, spec.item) ?? []);
    return items.length > 0 ? items : undefined;
  }
  if (spec.kind !== 'group' && spec.kind !== 'variants') return value;

  const data = value as Data;
  const fields = fieldsIn(spec, data)
    .map(([name, field]) => [name, wordsIn(data[name], field)])
    .filter(([, words]) => words !== undefined);
  if (spec.kind === 'variants') fields.unshift([spec.key, data[spec.key]]);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** An English file as a translation mirrored it. */
export function wordsOf(entry: Entry): Data {
  const words = wordsIn(entry.record, translationSpec(entry.kind)) as Data;
  if (entry.kind !== siteKind.name) return words;
  const figures = (words.figures as Data[]).filter(({ value }) => /\p{L}/u.test(String(value)));
  return { ...words, figures };
}
