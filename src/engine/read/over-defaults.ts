import type { Fault } from '../../content/problem';
import { quote } from '../../content/wording';
import { valueAt } from '../../lib/records';
import { defaultsOf, hasDefaults } from '../defaults';
import { samePath, withDefaults } from '../defaults/overrides';
import { kindNamed } from '../kinds';
import type { ParsedFile } from './parse-file';

/** Merges a parsed file with its kind's defaults. Line numbers still refer to the file. */
export function overDefaults(parsed: ParsedFile, kind: string): ParsedFile {
  const { data: own, lineOf } = parsed;
  if (!own || !hasDefaults(kind)) return parsed;
  const { mergedLists } = kindNamed(kind);
  const { record, unknown } = withDefaults(own, defaultsOf(kind), mergedLists);

  const isSupplied = ({ isMissing, path = [] }: Fault): boolean =>
    Boolean(isMissing) && valueAt(record, samePath(path, own, record, mergedLists)) !== undefined;
  // Only a warning, since a later release may drop what the firm had left out.
  const warnings = unknown.map((path): Fault => {
    const message = `${quote(String(valueAt(own, path)))} names nothing in defaults/en/${kind}.yml.`;
    return { path, line: lineOf(path), message, warning: 'unknown default' };
  });
  return {
    ...parsed,
    data: record,
    faults: [...parsed.faults.filter((fault) => !isSupplied(fault)), ...warnings],
    lineOf: (path) => lineOf(samePath(path, record, own, mergedLists)),
  };
}
