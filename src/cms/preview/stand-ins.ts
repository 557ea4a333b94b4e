import type { FieldSpec, SpecOf } from '../../content/schema/describe';
import { isData, type Data } from '../../lib/records';

function standIn(spec: FieldSpec): unknown {
  if (spec.kind === 'choice') return spec.options[0];
  if (spec.kind === 'count') return spec.max;
  if (spec.kind === 'flag') return false;
  if (spec.kind === 'day' || spec.kind === 'moment') return new Date().toISOString().slice(0, 10);
  return ['image', 'file', 'font'].includes(spec.kind) ? '' : `[${spec.label}]`;
}

function filled(value: unknown, spec: FieldSpec): unknown {
  if (spec.kind === 'group') return withStandIns(value, spec);
  if (spec.kind === 'list') {
    const items: unknown[] = Array.isArray(value) ? value : [undefined];
    return items.flatMap((item) => filled(item, spec.item) ?? []);
  }
  if (spec.kind !== 'variants') return value ?? standIn(spec);
  const type = isData(value) ? String(value[spec.key]) : '';
  const variant = spec.variants[type];
  return variant && { [spec.key]: type, ...withStandIns(value, variant) };
}

/** A half-filled record made fit to draw: each required field that is empty shows its label. */
export function withStandIns(record: unknown, { fields }: SpecOf<'group'>): Data {
  const given = isData(record) ? record : {};
  const shown = Object.entries(fields).filter(
    ([name, { required }]) => required || given[name] !== undefined,
  );
  return Object.fromEntries(shown.map(([name, spec]) => [name, filled(given[name], spec)]));
}
