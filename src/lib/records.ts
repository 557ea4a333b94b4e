export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A copy with every string changed, at any depth. `key` names the field that holds the string. */
export function mapStrings<Value>(
  value: Value,
  change: (text: string, key: string) => string,
): Value {
  function map(inner: unknown, key: string): unknown {
    if (typeof inner === 'string') return change(inner, key);
    if (Array.isArray(inner)) return inner.map((item) => map(item, key));
    if (!isData(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).map(([name, each]) => [name, map(each, name)]));
  }
  return map(value, '') as Value;
}

export const valueAt = (data: unknown, path: readonly (string | number)[]): unknown =>
  path.reduce((value, step) => (value as Data | undefined)?.[step], data);
