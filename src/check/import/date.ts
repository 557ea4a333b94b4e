import { readDay } from '../../engine/read/day';
import { asLine, type Fields, type Reader } from './fields';

export interface Moment {
  date: string;
  time?: string;
}

const clock =
  /^(.+?)(?:[T ](\d\d?):([0-5]\d)(?::\d\d(?:\.\d+)?)? ?([ap]m)? ?(?:(Z|UTC|GMT)|([+-])(\d\d?):?(\d\d)?(?: [A-Z]{3,5})?)?)?$/i;

const asDay: Reader<string> = (value) => {
  const day = readDay(String(value));
  return 'value' in day ? day.value : undefined;
};

const asMoment: Reader<Moment> = (value) => {
  const [, day, typedHours, minutes, half, utc, sign, zoneHours = '', zoneMinutes = '00'] =
    clock.exec(asLine(value) ?? '') ?? [];
  const date = asDay(day);
  if (!date || !typedHours) return date ? { date } : undefined;
  const hours = half ? (Number(typedHours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(typedHours);
  if (hours > 23) return undefined;
  const offset = sign ? `${sign}${zoneHours.padStart(2, '0')}:${zoneMinutes}` : utc && '+00:00';
  return { date, time: `${String(hours).padStart(2, '0')}:${minutes}${offset ?? ''}` };
};

export const expiryFields = 'expiryDate unpublishDate';
const embargoFields = 'publishDate pubdate published';
const dateFields = `date ${embargoFields}`;

const orderOf = ({ date, time = '00:00' }: Moment): number =>
  Date.parse(`${date}T${time}${time.length > 5 ? '' : 'Z'}`);

/** Whether the old site's dates withhold it in a way that one date here cannot say. */
export function isWithheldByDate(fields: Fields): boolean {
  const isUnreadable = (names: string): boolean =>
    fields.has(names) && !fields.peek(names, asMoment);
  const expiry = fields.peek(expiryFields, asMoment);
  if (expiry && orderOf(expiry) <= Date.now()) return true;
  return isUnreadable(expiryFields) || isUnreadable('publishDate pubdate');
}

/** The day as typed, and the time to the minute. */
export function takeDate(fields: Fields, dayInName?: string): Moment | undefined {
  // Hugo holds a post until both its date and its publishDate have come.
  const [written, embargo] = ['date', embargoFields].map((name) => fields.peek(name, asMoment));
  const isEmbargoed = written && embargo && orderOf(embargo) > orderOf(written);
  const moment = fields.take(isEmbargoed ? embargoFields : dateFields, asMoment);
  const asTime: Reader<string> = (value) => asMoment(`${moment?.date} ${String(value)}`)?.time;
  if (moment) return { ...moment, time: moment.time ?? fields.take('time', asTime) };
  // With a time that cannot be read, the field gives its day and also remains.
  const leadingDay: Reader<string> = (value) =>
    asDay(/^\d{4}-\d\d?-\d\d?/.exec(String(value))?.[0]);
  const date = fields.peek(dateFields, leadingDay) ?? asDay(dayInName);
  return date ? { date } : undefined;
}
