import type { FieldPath } from '../../content/problem';
import { group, list, literal } from '../../content/schema/fields';
import type { KindDefinition } from '../../content/schema/kind';
import { isData, type Data } from '../../lib/records';

// A file's fields override the defaults. Groups merge by field, the kind's `mergedLists` by item,
// and any other value replaces its default. An item is named by path, such as tool.regimes.hipaa.

/** The `defaults` field of a file. */
export const defaultsField = group('Defaults', {
  without: list('Left out', literal('Name')).optional(),
  first: list('Moved to the top of their list', literal('Name')).optional(),
}).optional();

interface Choices {
  without?: string[];
  first?: string[];
}

type MergedLists = NonNullable<KindDefinition['mergedLists']>;
type KeyOf = (item: unknown) => string;

const inside = (path: string, step: string): string => (path ? `${path}.${step}` : step);
const listed = (value: unknown): string[] => (Array.isArray(value) ? (value as string[]) : []);

/** Files with errors are merged too, so an item may have any shape. */
function keyFinder(name: unknown, lists: MergedLists): KeyOf | undefined {
  const field = Object.hasOwn(lists, String(name)) && lists[String(name)];
  if (!field) return undefined;
  return (item) => String(isData(item) ? item[field] : item).replace(/ *,.*/, '');
}

export interface Merged {
  record: Data;
  /** Where `defaults` names something that does not exist. */
  unknown: FieldPath[];
}

export function withDefaults(
  { defaults: given, ...own }: Data,
  defaults: Data,
  lists: MergedLists = {},
): Merged {
  const choices: Choices = isData(given) ? given : {};
  const [without, first] = [listed(choices.without), listed(choices.first)];
  const names = new Set<string>();

  function mergeItems(mine: unknown[], theirs: unknown[], path: string, keyOf: KeyOf): unknown[] {
    const added = [...mine];
    const merged = theirs.flatMap((item) => {
      const at = added.findIndex((each) => keyOf(each) === keyOf(item));
      return (
        merge(at < 0 ? undefined : added.splice(at, 1)[0], item, inside(path, keyOf(item))) ?? []
      );
    });
    for (const item of added) names.add(inside(path, keyOf(item)));
    const rank = (item: unknown): number => {
      const at = first.indexOf(inside(path, keyOf(item)));
      return at < 0 ? first.length : at;
    };
    return [...merged, ...added].sort((a, b) => rank(a) - rank(b));
  }

  function merge(mine: unknown, theirs: unknown, path: string, keyOf?: KeyOf): unknown {
    names.add(path);
    if (without.includes(path)) return mine;
    if (keyOf && Array.isArray(theirs) && Array.isArray(mine ?? [])) {
      const items = mergeItems(listed(mine), theirs, path, keyOf);
      return items.length > 0 ? items : undefined;
    }
    const fields = mine ?? {};
    if (!isData(theirs) || !isData(fields)) return mine ?? theirs;
    const merged = Object.entries(theirs).map(([name, value]) => [
      name,
      merge(fields[name], value, inside(path, name), keyFinder(name, lists)),
    ]);
    return { ...fields, ...Object.fromEntries(merged.filter(([, value]) => value !== undefined)) };
  }

  const record = merge(own, defaults, '') as Data;
  const unknown = Object.entries({ without, first }).flatMap(([field, paths]) =>
    paths.flatMap((path, index) => (names.has(path) ? [] : [['defaults', field, index]])),
  );
  return { record, unknown };
}

// Deep equality that ignores the order of fields.
export const isSame = (a: unknown, b: unknown): boolean =>
  typeof a === 'object' && typeof b === 'object' && a && b
    ? Object.keys({ ...a, ...b }).every((name) => isSame((a as Data)[name], (b as Data)[name]))
    : a === b;

/** The inverse of `withDefaults`: the smallest overrides that give this record. */
export function withoutDefaults(record: Data, defaults: Data, lists: MergedLists = {}): Data {
  const [without, first]: [string[], string[]] = [[], []];

  function ownItems(
    mine: unknown[],
    theirs: unknown[],
    path: string,
    keyOf: KeyOf,
    field: string,
  ): unknown[] {
    const [keys, theirKeys] = [mine.map(keyOf), theirs.map(keyOf)];
    const kept = theirKeys.filter((key) => keys.includes(key));
    const gone = theirKeys.filter((key) => !kept.includes(key)).map((key) => inside(path, key));
    without.push(...(kept.length > 0 ? gone : [path]));

    const usual = [...new Set([...kept, ...keys])];
    const wanted = [...new Set(keys)];
    const moved = wanted.findIndex((_, count) =>
      isSame([...new Set([...wanted.slice(0, count), ...usual])], wanted),
    );
    first.push(...wanted.slice(0, moved).map((key) => inside(path, key)));

    return mine.flatMap((item, index) => {
      const key = keyOf(item);
      const stock = keys.indexOf(key) === index ? theirs[theirKeys.indexOf(key)] : undefined;
      const own = difference(item, stock, inside(path, key));
      return isData(item) && own ? { [field]: item[field], ...own } : (own ?? []);
    });
  }

  function difference(mine: unknown, theirs: unknown, path: string, name = ''): unknown {
    if (isSame(mine, theirs)) return undefined;
    if (mine === undefined) return void without.push(path);
    const keyOf = keyFinder(name, lists);
    if (keyOf && Array.isArray(mine) && Array.isArray(theirs)) {
      const items = ownItems(mine, theirs, path, keyOf, lists[name] ?? '');
      return items.length > 0 ? items : undefined;
    }
    if (!isData(mine) || !isData(theirs)) return mine;
    const fields = Object.keys({ ...mine, ...theirs })
      .map((field) => [field, difference(mine[field], theirs[field], inside(path, field), field)])
      .filter(([, value]) => value !== undefined);
    return fields.length > 0 ? Object.fromEntries(fields) : undefined;
  }

  const own = (difference(record, defaults, '') ?? {}) as Data;
  const choices = Object.entries({ without, first }).filter(([, names]) => names.length > 0);
  return choices.length > 0 ? { ...own, defaults: Object.fromEntries(choices) } : own;
}

/** Maps a path in `from` to the same value's path in `to`. Stops at a missing list item. */
export function samePath(
  path: FieldPath,
  from: unknown,
  to: unknown,
  lists: MergedLists = {},
  keyOf?: KeyOf,
): FieldPath {
  const [step, ...rest] = path;
  if (step === undefined) return [];
  const value = (from as Data | undefined)?.[step];
  const there = keyOf ? listed(to).findIndex((item) => keyOf(item) === keyOf(value)) : step;
  if (there === -1) return [];
  const next = (to as Data | undefined)?.[there];
  return [there, ...samePath(rest, value, next, lists, keyFinder(step, lists))];
}
