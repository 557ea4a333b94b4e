import type { Entered } from './moment';

/** A time, a name, a zone or an answer's id. Null for a field that was emptied or unticked. */
export type Value = Entered | string | null;

export type FieldKey = 'name' | 'aware' | `${'regime' | 'zone' | 'time'}:${string}`;

export type Enter = (field: FieldKey, value: Value) => void;

/** One value given to one field. It never changes: an edit replaces it with a new entry. */
export type Entry = [id: string, field: FieldKey, value: Value];

/** An incident as it is stored and shared. Two copies can always be merged without loss. */
export interface IncidentRecord {
  /** Stays the same when a time is corrected, so that a calendar updates its events. */
  id: string;
  /** The zone in which times are shown. */
  zone: string;
  /** Set once the form is submitted, so that results and errors are shown. */
  asked: boolean;
  /** A field has several entries while copies conflict. The first is used until one is chosen. */
  entries: Entry[];
  /** The ids of entries replaced in this browser, which an older link must not bring back. */
  replaced: string[];
  /** Each regime, with its answer, that has been in a calendar file. */
  exported: [regime: string, answer: string][];
  /** The incident whose time was overwritten, until the visitor says whether this is a new one. */
  copyOf?: string;
}

const randomId = (): string =>
  crypto.getRandomValues(new Uint32Array(1)).reduce((id, part) => id + part.toString(36), '');

/** Its id starts with the time, so that incidents sort by when they were started. */
export const newRecord = (zone: string): IncidentRecord => ({
  id: Date.now().toString(36) + randomId(),
  zone,
  asked: false,
  entries: [],
  replaced: [],
  exported: [],
});

export function withValue(record: IncidentRecord, field: FieldKey, value: Value): IncidentRecord {
  const old = record.entries.filter(([, each]) => each === field);
  return {
    ...record,
    entries: [...record.entries.filter((each) => !old.includes(each)), [randomId(), field, value]],
    replaced: [...record.replaced, ...old.map(([id]) => id)],
  };
}

const distinct = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

/** Merges two copies, without replaced entries. `own` keeps its zone, and its entries go first. */
export function merge(own: IncidentRecord, other: IncidentRecord = own): IncidentRecord {
  const replaced = new Set([...own.replaced, ...other.replaced]);
  return {
    ...own,
    asked: own.asked || other.asked,
    entries: distinct([...own.entries, ...other.entries]).filter(([id]) => !replaced.has(id)),
    replaced: [...replaced],
    exported: distinct([...own.exported, ...other.exported]),
    copyOf: other.copyOf && own.copyOf,
  };
}

/** A copy to edit, so that the original is intact if this turns out to be another incident. */
export const copyOf = (record: IncidentRecord): IncidentRecord => ({
  ...record,
  id: newRecord(record.zone).id,
  exported: [],
  copyOf: record.id,
});

/** The copy as an incident of its own, without the original's name or times. */
export function asAnother(copy: IncidentRecord, original: IncidentRecord): IncidentRecord {
  const inherited = new Set([...original.entries.map(([id]) => id), ...original.replaced]);
  const dropped = copy.entries
    .filter(([id, field]) => inherited.has(id) && /^(name|time:)/.test(field))
    .map(([id]) => id);
  return merge({ ...copy, copyOf: undefined, replaced: [...copy.replaced, ...dropped] });
}
