import type { FieldPath } from '../../content/problem';
import { holdsWords, type FieldSpec, type SpecOf } from '../../content/schema/describe';
import type { Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import type { Data } from '../../lib/records';
import { kindNamed, specOf } from '../kinds';

/** A field of an English file that holds words, or its body. */
export interface Text {
  /** In the record. Empty for the body. */
  path: FieldPath;
  /** The path as a translation writes it, such as sections.2.heading. */
  place: string;
  /** `lines` is a list of strings, joined here with newlines. */
  kind: 'line' | 'text' | 'markdown' | 'lines';
  english: string;
  /** Where a button or a menu item leads. */
  link?: string;
  /** Set if it needs no translation. An `own` text is independent of the English. */
  need?: 'optional' | 'own';
}

/** The fields of one group, or of the variant that `value` is. */
export function fieldsIn(spec: SpecOf<'group' | 'variants'>, value: Data): [string, FieldSpec][] {
  const group = spec.kind === 'group' ? spec : spec.variants[String(value[spec.key])];
  return Object.entries(group?.fields ?? {});
}

export const placeOf = (path: FieldPath): string =>
  path.map((step) => (typeof step === 'number' ? step + 1 : step)).join('.');

// Fields that a language may need though English lacks them, each with its English fallback.
const ownFields: Data = { keywords: 'title', two: 'other', few: 'other', many: 'other' };

function textsIn(value: unknown, spec: FieldSpec, path: FieldPath, options: string[]): Text[] {
  if (value === undefined) return [];
  const at = { path, place: placeOf(path) };
  if (holdsWords(spec)) return [{ ...at, kind: spec.kind, english: value as string }];
  if (spec.kind === 'list') {
    const items = [value].flat() as unknown[];
    // Options are matched to values by position, so their list is translated item by item.
    return spec.item.kind === 'line' && !options.includes(at.place)
      ? [{ ...at, kind: 'lines', english: items.join('\n') }]
      : items.flatMap((item, index) => textsIn(item, spec.item, [...path, index], options));
  }
  if (spec.kind !== 'group' && spec.kind !== 'variants') return [];

  const data = value as Data;
  return fieldsIn(spec, data).flatMap(([name, field]) => {
    const standIn = ownFields[name] as string | undefined;
    const inner = data[name] ?? (standIn && data[standIn]);
    return textsIn(inner, field, [...path, name], options).map((text) => ({
      ...text,
      ...(standIn && { need: 'own' as const }),
      ...(name === 'label' && typeof data.link === 'string' && { link: data.link }),
    }));
  });
}

// A firm's name and its postal address are often the same in every language.
const seldomTranslated = ['company', 'registeredOffice'];

/** For site.md. Only a figure's value is translated, and it is keyed by the figure's name. */
function inSite(text: Text, { record }: Entry): Text[] {
  const [field, index, inner] = text.path;
  if (seldomTranslated.includes(String(field))) return [{ ...text, need: 'optional' }];
  if (field !== 'figures') return [text];
  const { name } = (record.figures as Data[])[Number(index)] ?? {};
  return inner === 'value' ? [{ ...text, place: `figures.${String(name)}` }] : [];
}

export function textsOf(entry: Entry): Text[] {
  const { optionLists = [], untranslated = [] } = kindNamed(entry.kind);
  const fields = textsIn(entry.record, specOf(entry.kind), [], optionLists).filter(
    ({ path }) => !untranslated.includes(String(path[0])),
  );
  if (entry.kind === siteKind.name) return fields.flatMap((text) => inSite(text, entry));
  const body: Text = { path: [], place: 'body', kind: 'markdown', english: entry.body };
  return entry.route && entry.body ? [...fields, body] : fields;
}
