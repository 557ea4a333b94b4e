import { isData } from '../../lib/records';
import { fromFirstFormat } from './first-format';
import type { IncidentRecord } from './record';

const isText = (value: unknown): value is string => typeof value === 'string';
const isId = (value: unknown): boolean => isText(value) && /^\w{1,20}$/.test(value);
const isListOf = (value: unknown, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(fits);

/** Throws for a zone that this browser does not know. */
const isZone = (timeZone: unknown): boolean =>
  isText(timeZone) && Boolean(new Intl.DateTimeFormat('en', { timeZone }));

const isEntered = (value: unknown): boolean =>
  isData(value) &&
  isText(value.text) &&
  isZone(value.zone) &&
  (value.instant === undefined || Number.isFinite(+new Date(value.instant as number)));

function isEntry(entry: unknown): boolean {
  if (!Array.isArray(entry)) return false;
  const [id, field, value] = entry as unknown[];
  if (!isId(id) || !isText(field)) return false;
  return value === null || (/^(aware$|time:)/.test(field) ? isEntered(value) : isText(value));
}

const isRecord = (value: unknown): value is IncidentRecord =>
  isData(value) &&
  isId(value.id) &&
  isId(value.copyOf ?? value.id) &&
  isZone(value.zone) &&
  isListOf(value.entries, isEntry) &&
  isListOf(value.replaced, isText) &&
  isListOf(value.exported, (pair) => isListOf(pair, isText));

/** Parses a record from a link or from storage. Undefined if it is invalid. */
export function readRecord(json: string): IncidentRecord | undefined {
  try {
    const data: unknown = JSON.parse(json);
    const record = isData(data) && !data.entries ? fromFirstFormat(data) : data;
    return isRecord(record) ? record : undefined;
  } catch {
    return undefined;
  }
}
