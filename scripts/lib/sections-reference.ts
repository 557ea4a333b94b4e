import { describeField, type FieldSpec, type SpecOf } from '../../src/content/schema/describe';
import { anySection } from '../../src/content/schema/sections';

type Fields = Record<string, FieldSpec>;

/** Lists of choices that are too long for a table cell, by label. */
type LongLists = Map<string, string[]>;

const mostChoicesInACell = 6;
const code = (text: string): string => `\`${text}\``;
const row = (...cells: string[]): string => `| ${cells.join(' | ')} |`;
const escaped = (text: string): string => text.replace(/[|<*_]/g, '\\$&');
const sentence = (items: string[], type: 'conjunction' | 'disjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(items);

/** What a field holds, where its name does not say. */
function contents(spec: FieldSpec, long: LongLists): string | undefined {
  switch (spec.kind) {
    case 'markdown':
      return 'Markdown';
    case 'flag':
      return '`true` or `false`';
    case 'count':
      return `${spec.min} to ${spec.max}`;
    case 'literal':
      // Only the hint describes this field's format.
      return (
        spec.hint && escaped(spec.hint.replace(/^./, (c) => c.toLowerCase()).replace(/\.$/, ''))
      );
    case 'group':
      return fieldList(spec.fields, long);
    case 'list':
      return spec.item.kind === 'group' ? `each: ${fieldList(spec.item.fields, long)}` : 'a list';
    case 'choice':
      if (spec.options.length <= mostChoicesInACell) {
        return sentence(spec.options.map(code), 'disjunction');
      }
      long.set(spec.label, spec.options);
      return undefined;
    default:
      return undefined;
  }
}

function field(name: string, spec: FieldSpec, long: LongLists): string {
  const shown = spec.required ? `**${code(name)}**` : code(name);
  const holds = contents(spec, long);
  return holds ? `${shown} (${holds})` : shown;
}

function fieldList(fields: Fields, long: LongLists): string {
  return Object.entries(fields)
    .map(([name, spec]) => field(name, spec, long))
    .join(', ');
}

/** The text of docs/writers/sections.md. */
export function sectionsReference(): string {
  const types = Object.entries((describeField(anySection) as SpecOf<'variants'>).variants);
  const long: LongLists = new Map();

  const everyField = types.flatMap(([, { fields }]) =>
    Object.entries(fields).map(([name, spec]) => ({ name, shown: field(name, spec, long) })),
  );
  const isCommon = (shown: string): boolean =>
    everyField.filter((each) => each.shown === shown).length > types.length / 2;
  const common = new Map(
    everyField.filter(({ shown }) => isCommon(shown)).map(({ name, shown }) => [name, shown]),
  );

  const rows = types.map(([type, { hint = '', fields }]) => {
    const own = Object.entries(fields)
      .map(([name, spec]) => field(name, spec, long))
      .filter((shown) => !isCommon(shown));
    const lacks = [...common.keys()].filter((name) => !(name in fields)).map(code);
    const cell = [
      own.join(', '),
      lacks.length > 0 && `It has no ${sentence(lacks, 'disjunction')}`,
    ];
    return row(code(type), escaped(hint), cell.filter(Boolean).join('. '));
  });

  const parts = [
    '# Section types',
    '<!-- Generated from src/content/schema/sections.ts by npm run docs:sections. -->',
    "A page's `sections` are drawn in order. Each has a `type` and that type's fields.",
    '```yaml\nsections:\n  - type: checklist\n    heading: What we cover\n    items:\n      - title: Web applications\n```',
    `Required fields are in bold. Unless its row says otherwise, every type takes ${sentence([...common.values()], 'conjunction')}. The \`eyebrow\` is a small label above the heading, and a row that repeats \`heading\` makes it optional. Without a \`surface\`, the backgrounds alternate.`,
    'An `image` is written as `/images/name.jpg`, and a `file` as `/files/name.pdf`. A `link` is a page such as `/contact`, or a full `https:`, `mailto:` or `tel:` address.',
    [row('Type', 'What it looks like', 'Fields'), row('---', '---', '---'), ...rows].join('\n'),
    ...[...long].flatMap(([label, options]) => [`## ${label} names`, options.map(code).join(', ')]),
  ];
  return `${parts.join('\n\n')}\n`;
}
