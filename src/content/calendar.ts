import { DateTime, IANAZone } from 'luxon';
import { entriesOf, type Entry } from './schema/kind';
import { siteKind, type SiteRecord } from './schema/site';

// Days use the site's time zone, so that they change at the same moment for every visitor.

const usualZone = 'Europe/London';

export const isZone = (name: string): boolean => IANAZone.create(name).isValid;

/** Falls back to the default for an invalid zone, which the check reports. */
export const zoneOf = ({ timeZone = usualZone }: Partial<SiteRecord> = {}): string =>
  isZone(timeZone) ? timeZone : usualZone;

export const zoneIn = (entries: readonly Entry[]): string =>
  zoneOf(entriesOf(siteKind, entries)[0]?.record);

export const dayIn = (zone: string, now: number = Date.now()): string =>
  DateTime.fromMillis(now, { zone }).toFormat('yyyy-MM-dd');

/** The moment at which a day is over. */
export const endOfDay = (day: string, zone: string): number =>
  DateTime.fromISO(day, { zone }).plus({ days: 1 }).toMillis();

/** `lastDay` is inclusive. */
export const isOver = (lastDay: string | undefined, today: string): boolean =>
  lastDay !== undefined && lastDay < today;

export interface Dated {
  date?: unknown;
  time?: unknown;
  client?: unknown;
  consent?: unknown;
}

// Cached, because finding a zone's offset is slow and a long list is sorted once per page.
const moments = new Map<string, number>();

export function momentOf({ date, time = '00:00' }: Dated, zone: string): number {
  if (typeof date !== 'string') return -Infinity;
  const written = `${date}T${String(time)}`;
  const key = `${written} ${zone}`;
  if (!moments.has(key)) moments.set(key, DateTime.fromISO(written, { zone }).toMillis());
  return moments.get(key) ?? NaN;
}

export const awaitsConsent = ({ client, consent }: Dated): boolean =>
  consent === false || (Boolean(client) && consent !== true);

export const newestFirst = <Each extends Entry<Dated>>(
  all: readonly Each[],
  zone: string,
): Each[] =>
  all.toSorted(
    (a, b) =>
      momentOf(b.record, zone) - momentOf(a.record, zone) || a.route.localeCompare(b.route, 'en'),
  );
