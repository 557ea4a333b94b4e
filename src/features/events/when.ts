import { DateTime } from 'luxon';
import { isZone } from '../../content/calendar';

interface Timed {
  starts: string;
  ends?: string;
  timeZone?: string;
}

export interface When {
  start: DateTime;
  /** When it is over. For a whole day, that is the midnight after it. */
  end: DateTime;
  hasStartTime: boolean;
  hasEndTime: boolean;
}

/** In the event's own zone, else at the offset that was typed, else in the site's zone. */
export function whenOf({ starts, ends, timeZone }: Timed, siteZone: string): When {
  const own = timeZone && isZone(timeZone) ? timeZone : undefined;
  const start = DateTime.fromISO(starts, { zone: own ?? siteZone, setZone: !own });
  const hasEndTime = ends?.includes('T') === true;
  const last = ends ? DateTime.fromISO(ends, { zone: start.zone }) : start;
  const end = hasEndTime ? last : last.plus({ days: 1 }).startOf('day');
  return { start, end, hasStartTime: starts.includes('T'), hasEndTime };
}

/** Such as "4 March 2027" and "14:00–15:00 GMT". */
export function whenInWords(
  { start, end, hasStartTime, hasEndTime }: When,
  locale: string,
): { date: string; time?: string } {
  const last = end.minus({ milliseconds: 1 });
  // Intl knows no zone for a bare offset, so days are written from the clock's own figures.
  const dayOf = (at: DateTime): number => at.setZone('utc', { keepLocalTime: true }).toMillis();
  const days = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
  const date = days.formatRange(dayOf(start), dayOf(last < start ? start : last));
  if (!hasStartTime) return { date };
  const zoneAt = (at: DateTime): string =>
    at.setLocale(locale).offsetNameShort?.replace(/\+0$/, '') ?? '';
  const [from, to] = [start, end].map((at) => at.toFormat('HH:mm'));
  if (!hasEndTime) return { date, time: `${from} ${zoneAt(start)}` };
  const isOneZone = zoneAt(start) === zoneAt(end);
  return { date, time: `${from}${isOneZone ? '' : ` ${zoneAt(start)}`}–${to} ${zoneAt(end)}` };
}
