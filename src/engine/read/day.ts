import { z } from 'zod';
import { quote } from '../../content/wording';

export type Understood<Value> = { value: Value } | { message: string };

const months =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const clock = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<seconds>\d\d)(?:[.,]\d+)?)?`;
const zone = String.raw`(?:(?<utc>Z|UTC|GMT)|(?<sign>[+-])(?<ahead>\d\d?)(?::?(?<aheadMinutes>\d\d))?)?`;
const timeOfDay = String.raw`${clock}\s*${zone}`;
const time = String.raw`(?:[T ]\s*${timeOfDay})?`;
const forms = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?[ -](?<month>[a-z]{3,9})[.,]?[ -](?<year>\d{4})`,
  String.raw`(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})`,
  String.raw`(?<first>\d\d?)[-/.](?<second>\d\d?)[-/.](?<year>\d{4})`,
].map((form) => new RegExp(`^(?:[a-z]{3,6}day,? )?${form}${time}$`, 'i'));

const monthNumber = (month: string): number =>
  Number(month) || months.findIndex((name) => name.startsWith(month.toLowerCase())) + 1;

const twoDigits = (part: number): string => String(part).padStart(2, '0');
const isoDay = z.iso.date();
const isoTime = z.iso.time();

/** The calendar day as typed. No Date is made, so no time zone can move it. */
export function readDay(typed: string): Understood<string> {
  const text = typed.replace(/\s+/g, ' ');
  const parts = forms.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  const [first, second] = [Number(parts.first), Number(parts.second)];
  if (first <= 12 && second <= 12 && first !== second) {
    return {
      message: `In ${quote(typed)} the day and the month are ambiguous. Write the month as a word, as in 1 March 2025.`,
    };
  }
  const month = parts.month ? monthNumber(parts.month) : Math.min(first, second);
  const day = parts.day ? Number(parts.day) : Math.max(first, second);
  const value = `${parts.year}-${twoDigits(month)}-${twoDigits(day)}`;
  if (isoDay.safeParse(value).success) return { value };
  return { message: `${quote(typed)} is not a date. Write it like 2025-03-01 or 1 March 2025.` };
}

/** The time that ends a date, as typed. */
export const timeIn = (date: string): string | undefined =>
  new RegExp(`(?<=[T\\s])${timeOfDay}$`, 'i').exec(date.trim())?.[0];

/** A time of day as ISO 8601 writes it, with its zone if one was typed. */
export function readTime(typed: string): Understood<string> {
  const { groups = {} } = new RegExp(`^${timeOfDay}$`, 'i').exec(typed) ?? {};
  const { hour = '', minute, seconds = '00', utc, sign, ahead = '', aheadMinutes = '00' } = groups;
  const clock = `${hour.padStart(2, '0')}:${minute}${seconds === '00' ? '' : `:${seconds}`}`;
  const offset = sign ? `${sign}${ahead.padStart(2, '0')}:${aheadMinutes}` : '';
  const value = clock + (utc ? 'Z' : offset);
  if (isoTime.safeParse(clock).success && Number(ahead) <= 14) return { value };
  return { message: `${quote(typed)} is not a time. Write it like 09:00, 18:30 or 09:00+03:00.` };
}

/** A day and any time after it, as ISO 8601 writes them. */
export function readMoment(typed: string): Understood<string> {
  const [day, time] = [readDay(typed), timeIn(typed)];
  if ('message' in day) return { message: `${day.message} A time follows it, as in 14:00.` };
  const clock = time ? readTime(time) : undefined;
  if (!clock) return day;
  return 'message' in clock ? clock : { value: `${day.value}T${clock.value}` };
}
