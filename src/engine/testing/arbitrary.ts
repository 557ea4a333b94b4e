import fc from 'fast-check';
import { withSoundReferences } from '../../features/deadlines/testing/references';
import { tidyMarkdown } from '../read/tidy-markdown';
import type { FieldSpec } from '../../content/schema/describe';

/** Pieces that mean something to YAML or Markdown. */
export const awkward = fc.constantFrom(
  ...[' ', '  ', '\t', '\u00a0', '\u2028', '\n', '\n  ', '\n\n', '- ', ': ', ' #', ' # ', '---'],
  ...['<<<<<<< ', 'title', 'items', 'No', 'null', '~', '1.10', '1:30', '007', '2025-03-01', 'é'],
  ...['${company}', '*a', '&a ', '!!str ', '? ', '...', '<<', '😀', ...'"\'[]{}|>\\,@`%=•'],
);

const words = fc.string({
  unit: fc.oneof(awkward, awkward, fc.string({ maxLength: 4 })),
  maxLength: 6,
});
const tidied = (separator: string) =>
  words.map((text) =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
      .join(separator),
  );

// At the start of a line, that mark is a merge conflict.
export const markdown = words.filter((text) => !/^<{7}/m.test(text)).map(tidyMarkdown);

/** Any value that the reader can give for a field. */
export function valueOf(spec: FieldSpec): fc.Arbitrary<unknown> {
  switch (spec.kind) {
    case 'group': {
      const fields = Object.entries(spec.fields);
      const requiredKeys = fields.filter(([, field]) => field.required).map(([name]) => name);
      const model = Object.fromEntries(fields.map(([name, field]) => [name, valueOf(field)]));
      return fc
        .record(model, { requiredKeys, noNullPrototype: true })
        .filter((value) => Object.keys(value).length > 0);
    }
    case 'variants':
      return fc.oneof(
        ...Object.entries(spec.variants).map(([type, variant]) =>
          valueOf(variant).map((fields) => ({ [spec.key]: type, ...(fields as object) })),
        ),
      );
    case 'list': {
      const items = fc.array(valueOf(spec.item), { minLength: 1, maxLength: 2 });
      return spec.item.label === 'Regime' ? items.map(withSoundReferences) : items;
    }
    case 'choice':
      return fc.constantFrom(...spec.options);
    case 'count':
      return fc.integer({ min: spec.min, max: spec.max });
    case 'flag':
      return fc.boolean();
    case 'day':
      return fc.constantFrom('2024-02-29', '2025-12-01');
    case 'moment':
      return fc.constantFrom('2027-03-04', '2027-03-04T14:00', '2027-07-01T09:30+03:00');
    case 'time':
      return fc.constantFrom('09:00', '18:30+03:00');
    case 'markdown':
      return markdown.filter(Boolean);
    default:
      return tidied(spec.kind === 'text' ? '\n' : ' ').filter(Boolean);
  }
}
