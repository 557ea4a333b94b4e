// Between a file's record and the values of its form.
import { DateTime } from 'luxon';
import { momentOf } from '../../content/calendar';
import type { FieldPath } from '../../content/problem';
import type { FieldSpec } from '../../content/schema/describe';
import { isData, valueAt, type Data } from '../../lib/records';
import { fieldSpecsOf } from '../files';
import { keepMarkdown, likeliestOriginal } from './keep-markdown';
import { fromRichText, toRichText } from './rich-text';

type Leaf = (value: unknown, spec: FieldSpec, path: FieldPath) => unknown;

function mapGroup(
  value: unknown,
  fields: Record<string, FieldSpec>,
  leaf: Leaf,
  path: FieldPath,
): Data {
  const entries = Object.entries(fields).map(
    ([name, spec]) =>
      [name, mapField(valueAt(value, [name]), spec, leaf, [...path, name])] as const,
  );
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

/** A copy in the schema's order, without what is empty. */
function mapField(value: unknown, spec: FieldSpec, leaf: Leaf, path: FieldPath): unknown {
  if (spec.kind === 'list') {
    const items = (Array.isArray(value) ? value : []).flatMap(
      (item, at) => mapField(item, spec.item, leaf, [...path, at]) ?? [],
    );
    return items.length > 0 ? items : undefined;
  }
  if (spec.kind === 'group') {
    const group = isData(value) ? mapGroup(value, spec.fields, leaf, path) : {};
    return Object.keys(group).length > 0 ? group : undefined;
  }
  if (spec.kind !== 'variants') return leaf(value ?? undefined, spec, path);
  const type = String(valueAt(value, [spec.key]));
  const variant = spec.variants[type];
  return variant && { [spec.key]: type, ...mapGroup(value, variant.fields, leaf, path) };
}

const mapRecord = (file: string, record: Data, leaf: Leaf): Data =>
  mapGroup(record, fieldSpecsOf(file), leaf, []);

/** A date and its time of day share one picker. */
export const hasTime = (file: string): boolean => fieldSpecsOf(file).time?.kind === 'time';

const minuteOf = (moment: number, zone: string): DateTime =>
  DateTime.fromMillis(moment, { zone }).startOf('minute');

/** A moment as its picker shows it: the clock alone, and midnight for a whole day. */
const onClock = (moment: string): string => `${moment}T00:00`.slice(0, 16);

function pickedMoment(picked: string, before: string): string {
  if (picked === onClock(before)) return before;
  const offset = /T[\d:]+(.*)/.exec(before)?.[1] ?? '';
  return picked.endsWith('T00:00') ? picked.slice(0, 10) : picked + offset;
}

/** `record` holds the body too. */
export function toValues(file: string, record: Data, zone: string): Data {
  const values = mapRecord(file, record, (value, spec) => {
    if (spec.kind === 'flag') return value ?? spec.isUsuallyOn;
    if (spec.kind === 'moment' && typeof value === 'string') return onClock(value);
    return spec.kind === 'markdown' && typeof value === 'string' ? toRichText(value) : value;
  });
  // Sveltia would give a field that is left out the value that a new page starts with.
  for (const [name, { kind }] of Object.entries(fieldSpecsOf(file)))
    values[name] ??= kind === 'list' ? [] : null;
  if (!hasTime(file) || !values.date) return values;
  const date = minuteOf(momentOf(record, zone), zone).toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");
  return { ...values, date, time: undefined };
}

function dateAndTime(picked: unknown, old: Data, zone: string): Data {
  const moment = DateTime.fromISO(String(picked), { zone });
  if (!moment.isValid) return { date: undefined };
  if (+moment === +minuteOf(momentOf(old, zone), zone)) return { date: old.date, time: old.time };
  const time = moment.toFormat('HH:mm');
  return { date: moment.toISODate(), time: time === '00:00' ? undefined : time };
}

/** The record that a form's values stand for. Whatever was not changed is as in `old`. */
export function toRecord(file: string, values: Data, old: Data, zone: string): Data {
  const texts: string[] = [];
  mapRecord(file, old, (value, { kind }, [name]) => {
    if (kind === 'markdown' && typeof value === 'string' && name !== 'body') texts.push(value);
  });
  // A comma in a row of tags starts another, as it does in a file.
  const tags =
    Array.isArray(values.tags) &&
    values.tags.flatMap((tag: string) =>
      Array.isArray(old.tags) && old.tags.includes(tag) ? tag : tag.split(/[,،]/),
    );
  const given = {
    ...values,
    ...(tags && { tags }),
    ...(hasTime(file) && dateAndTime(values.date, old, zone)),
  };

  return mapRecord(file, given, (value, spec, path) => {
    const before = valueAt(old, path);
    if (spec.kind === 'flag') {
      // Unticking Consent must say so, where a flag that was never set says nothing.
      const isSaid = spec.required || (path.length === 1 && before !== undefined);
      return isSaid || Boolean(value) !== Boolean(spec.isUsuallyOn) ? Boolean(value) : undefined;
    }
    if (typeof value !== 'string') return value;
    const words = value.trim();
    const here = typeof before === 'string' ? before : '';
    if (words && spec.kind === 'moment') return pickedMoment(words, here);
    if (!words || spec.kind !== 'markdown') return words || undefined;
    if (words === here || words === toRichText(here).trim()) return here;
    const edited = fromRichText(words);
    const original = path[0] === 'body' ? here : likeliestOriginal(edited, [here, ...texts]);
    return keepMarkdown(original, edited) || undefined;
  });
}
