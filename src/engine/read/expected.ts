import { describeField, type FieldSpec, type SpecOf } from '../../content/schema/describe';
import { looseName } from '../../content/wording';
import { hasDefaults } from '../defaults';
import { defaultsField } from '../defaults/overrides';
import { specOf } from '../kinds';
import { translationSchema } from '../translation/schema';

/** The shape expected at one position in a file, before any section's type is known. */
export interface Expected {
  shape: 'value' | 'list' | 'group' | 'unknown';
  /** Keyed by `looseName`. */
  fields: Map<string, Expected>;
  item?: Expected;
}

export interface Blueprint {
  spec: FieldSpec;
  expected: Expected;
  /** The loose name of every field, at any depth. */
  names: Set<string>;
}

export const unexpected: Expected = { shape: 'unknown', fields: new Map() };

/** The field that says which variant an item is, described as any other choice. */
export function variantChoice({ label, noun, variants }: SpecOf<'variants'>): SpecOf<'choice'> {
  return { kind: 'choice', label, noun, required: true, options: Object.keys(variants) };
}

export const holdsOneValue = (spec: FieldSpec): boolean =>
  !['list', 'group', 'variants'].includes(spec.kind);

function fieldsOf(spec: FieldSpec): [string, FieldSpec][] {
  if (spec.kind === 'group') return Object.entries(spec.fields);
  if (spec.kind !== 'variants') return [];
  return [[spec.key, variantChoice(spec)], ...Object.values(spec.variants).flatMap(fieldsOf)];
}

function expect(specs: FieldSpec[], names: Set<string>): Expected {
  if (specs.every(holdsOneValue)) return { ...unexpected, shape: 'value' };
  const items = specs.flatMap((spec) => (spec.kind === 'list' ? [spec.item] : []));
  if (items.length > 0) return { ...unexpected, shape: 'list', item: expect(items, names) };

  const byName = new Map<string, FieldSpec[]>();
  for (const [written, field] of specs.flatMap(fieldsOf)) {
    const name = looseName(written);
    names.add(name);
    byName.set(name, [...(byName.get(name) ?? []), field]);
  }
  const fields = new Map([...byName].map(([name, alike]) => [name, expect(alike, names)]));
  return { shape: 'group', fields };
}

export function blueprintFor(spec: FieldSpec): Blueprint {
  const names = new Set<string>();
  return { spec, names, expected: expect([spec], names) };
}

function fileSpecOf(kind: string): FieldSpec {
  const spec = specOf(kind);
  if (!hasDefaults(kind)) return spec;
  return { ...spec, fields: { ...spec.fields, defaults: describeField(defaultsField) } };
}

const blueprints = new Map<string, Blueprint>();

export function blueprintOf(kind: string, isTranslation = false): Blueprint {
  const key = isTranslation ? '' : kind;
  const blueprint =
    blueprints.get(key) ??
    blueprintFor(isTranslation ? describeField(translationSchema) : fileSpecOf(kind));
  blueprints.set(key, blueprint);
  return blueprint;
}
