import { momentOf } from './moment';
import type { FieldKey, IncidentRecord, Value } from './record';

export interface Conflict {
  field: FieldKey;
  /** The first is used until the visitor chooses. */
  values: Value[];
}

/** A value to compare by. Times compare as instants, so the zone they were typed in is ignored. */
function meaningOf(value: Value): string | number | null {
  if (value === null || typeof value === 'string') return value;
  return momentOf(value)?.toMillis() ?? (value.text || null);
}

/** The fields whose entries disagree. */
export function conflictsIn({ entries }: IncidentRecord): Conflict[] {
  return [...new Set(entries.map(([, field]) => field))].flatMap((field) => {
    const all = entries.filter(([, each]) => each === field).map(([, , value]) => value);
    if (all.length < 2) return [];
    const meanings = all.map(meaningOf);
    const values = all.filter((value, index) => meanings.indexOf(meaningOf(value)) === index);
    return values.length > 1 ? { field, values } : [];
  });
}
