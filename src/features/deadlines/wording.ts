import type { Limit, Period, Regime } from './schema/rules';
import type { DeadlineWords } from './schema/words';
import { fill } from '../../lib/fill';

export type Unit = 'minutes' | 'hours' | 'days' | 'months';

/** "72 hours". Intl names its units in the singular. */
export const quantity = (amount: number, unit: Unit, locale: string): string =>
  amount.toLocaleString(locale, { style: 'unit', unit: unit.slice(0, -1), unitDisplay: 'long' });

/** "Eastern Time", in any season. */
export const zoneInWords = (timeZone: string, locale: string): string =>
  new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'longGeneric' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;

/** A limit in words, generated from the numbers that the calculator uses so that both agree. */
export function limitInWords(
  limit: Limit,
  { events, rules }: Regime,
  words: DeadlineWords['limits'],
  locale: string,
): string {
  const { from, cap } = limit;
  const inWords = ({ amount, unit }: Period): string =>
    unit === 'business-days'
      ? fill(words.businessDays, { amount })
      : quantity(amount, unit, locale);
  const say = (template: string, period: Period, name = ''): string =>
    fill(template, { period: inWords(period), name });
  const event = events?.find(({ id }) => id === from);
  const report = rules.find(({ id }) => id === from);

  let first = say(from === 'year-end' ? words.yearEnd : words.awareness, limit);
  if (event) first = say(words.event, limit, event.name);
  if (report) first = say(words.report, limit, report.title);
  return cap ? fill(words.capped, { first, second: say(words.awareness, cap) }) : first;
}
