import type { FieldSpec } from '../../content/schema/describe';
import { looseName } from '../../content/wording';
import { timeIn } from './day';
import { splitList } from './scalars';
import { isBlank, type Written } from './written';

type Field = [name: string, value: Written];

/** Moves a time in `date` to `time`, and a list in `author` to `authors`, as the schema expects. */
export function regroup(fields: Field[], specs: Record<string, FieldSpec>): Field[] {
  const isFree = (wanted: string): boolean =>
    wanted in specs &&
    !fields.some(([name, value]) => looseName(name) === wanted && !isBlank(value));

  return fields.flatMap(([name, value]): Field[] => {
    const text = value.shape === 'value' ? value.text.trim() : '';
    const field = looseName(name);
    if (isBlank(value) && ['time', 'authors'].includes(field) && field in specs) return [];

    const time = field === 'date' && isFree('time') && timeIn(text);
    if (time && value.shape === 'value')
      return [
        [name, value],
        ['time', { ...value, text: time }],
      ];

    if (field !== 'author' || !isFree('authors')) return [[name, value]];
    if (value.shape === 'list') return [['authors', value]];
    if (value.shape !== 'value' || !/^\[[^[\]]*\]$/.test(text)) return [[name, value]];
    const items = splitList(text.slice(1, -1)).map((each) => ({
      ...value,
      text: each.trim().replace(/^'(.*)'$/, '$1'),
    }));
    return [['authors', { shape: 'list', line: value.line, items }]];
  });
}
