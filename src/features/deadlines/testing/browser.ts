import { fromFragment, toFragment } from '../link';
import { newRecord, withValue, type FieldKey, type IncidentRecord, type Value } from '../record';
import { IncidentStore } from '../store';

/** The storage that one browser's tabs share. */
export class Browser {
  readonly items = new Map<string, string>();

  get length(): number {
    return this.items.size;
  }
  key = (index: number): string | null => [...this.items.keys()][index] ?? null;
  getItem = (key: string): string | null => this.items.get(key) ?? null;
  setItem = (key: string, value: string): void => void this.items.set(key, value);
  removeItem = (key: string): void => void this.items.delete(key);

  openTab(): IncidentStore {
    const tab = new IncidentStore(() => this);
    tab.sync();
    return tab;
  }
}

export function recordWith(fields: Partial<Record<FieldKey, Value>>): IncidentRecord {
  return Object.entries(fields).reduce(
    (record, [field, value]) => withValue(record, field as FieldKey, value ?? null),
    newRecord('Europe/Paris'),
  );
}

/** A record as it arrives in a link. */
export const linked = (record: IncidentRecord): IncidentRecord =>
  fromFragment(toFragment(record)) as IncidentRecord;
