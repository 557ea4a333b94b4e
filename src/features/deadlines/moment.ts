import { DateTime } from 'luxon';

/** A time as entered: a wall-clock time and its zone. */
export interface Entered {
  /** As a datetime-local field gives it: 2027-03-26T10:00. */
  text: string;
  zone: string;
  /** Picks the second of a time that occurred twice. */
  later?: boolean;
  /** Set by the Now button. It is exact, so a repeated hour is not ambiguous. */
  instant?: number;
}

export interface ParsedTime {
  /** Absent when there is a fault. */
  at?: DateTime;
  fault?: 'missing' | 'future' | 'ancient' | 'skipped' | 'tooEarly';
  /** Both moments, in order, when the clocks went back over this time. */
  twice?: DateTime[];
  /** For `tooEarly`: the moment that it may not precede. */
  earliest?: DateTime;
}

const wallClock = "yyyy-MM-dd'T'HH:mm";
const oldestInYears = 10;

const asWritten = ({ text }: Entered): DateTime =>
  DateTime.fromFormat(text.slice(0, 16), wallClock, { zone: 'utc', locale: 'en' });

const wallClockOf = (at: DateTime): string | undefined => at.toISO()?.slice(0, 16);

/** None for a time that the clocks skipped, and two for one that they repeated. */
function momentsOf(entry: Entered): DateTime[] {
  const local = asWritten(entry).setZone(entry.zone, { keepLocalTime: true });
  // Luxon silently moves a skipped time forward, which would add an hour to each deadline.
  if (wallClockOf(local) !== entry.text.slice(0, 16)) return [];
  return local.getPossibleOffsets().sort((a, b) => +a - +b);
}

export function momentOf(entry: Entered): DateTime | undefined {
  const { instant, later } = entry;
  const [first, second] = momentsOf(entry);
  return second && (instant ? +second <= instant : later) ? second : first;
}

/** An entry as field text in `zone`. An invalid entry stays as it was typed. */
export function textIn(entry: Entered, zone: string): string {
  const at = entry.zone === zone ? undefined : momentOf(entry);
  return (at && wallClockOf(at.setZone(zone))) ?? entry.text;
}

/** Parses an entry into a past moment in `zone`, or returns the fault. */
export function readMoment(
  entry: Entered,
  zone: string,
  now: number,
  earliest?: DateTime,
): ParsedTime {
  // The field takes years of up to six digits, which ISO 8601 does not.
  if (/^\d{5,}-/.test(entry.text)) return { fault: 'future' };
  const written = asWritten(entry);
  if (!written.isValid) return { fault: 'missing' };
  if (written.plus({ years: oldestInYears }).toMillis() < now) return { fault: 'ancient' };

  const at = momentOf(entry)?.setZone(zone);
  if (!at) return { fault: 'skipped' };
  const moments = momentsOf(entry);
  const twice = moments.length > 1 && !entry.instant ? moments : undefined;
  if (+at > now) return { fault: 'future', twice };
  if (earliest && at < earliest) return { fault: 'tooEarly', twice, earliest };
  return { at, twice };
}
