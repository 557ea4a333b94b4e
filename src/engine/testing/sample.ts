import type { FieldSpec } from '../../content/schema/describe';

/** The smallest value that satisfies a schema, so that fixtures keep up with schema changes. */
export function leastValid(spec: FieldSpec): unknown {
  switch (spec.kind) {
    case 'group':
      return Object.fromEntries(
        Object.entries(spec.fields)
          .filter(([, field]) => field.required)
          .map(([name, field]) => [name, leastValid(field)]),
      );
    case 'variants': {
      const [type, variant] = Object.entries(spec.variants)[0]!;
      return { [spec.key]: type, ...(leastValid(variant) as object) };
    }
    case 'list':
      return [leastValid(spec.item)];
    case 'choice':
      return spec.options[0];
    case 'count':
      return spec.min;
    case 'flag':
      return true;
    case 'day':
      return '2025-03-01';
    default:
      return spec.kind === 'link' ? '/' : spec.label;
  }
}
