import type { DateTime } from 'luxon';
import type { Rule } from './schema/rules';

const [monday, thursday, friday, saturday, sunday] = [1, 4, 5, 6, 7];

const weekends = { 'saturday-sunday': [saturday, sunday], 'friday-saturday': [friday, saturday] };

// 5 U.S.C. 6103(a). A month and a day, or a month, a weekday and the first date that it can have.
const federalDates = ['1/1', '6/19', '7/4', '11/11', '12/25'];
const federalWeekdays = [
  [1, monday, 15],
  [2, monday, 15],
  [5, monday, 25],
  [9, monday, 1],
  [10, monday, 8],
  [11, thursday, 22],
] as const;

function isFederalHoliday(date: DateTime): boolean {
  const isFixed = ({ month, day }: DateTime): boolean => federalDates.includes(`${month}/${day}`);
  return (
    isFixed(date) ||
    // A Saturday holiday is observed on the Friday, and a Sunday one on the Monday.
    (date.weekday === friday && isFixed(date.plus({ days: 1 }))) ||
    (date.weekday === monday && isFixed(date.minus({ days: 1 }))) ||
    federalWeekdays.some(
      ([month, weekday, first]) =>
        date.month === month &&
        date.weekday === weekday &&
        date.day >= first &&
        date.day < first + 7,
    )
  );
}

/** The day on which `amount` business days have gone by. The day of `start` is not one of them. */
export function afterBusinessDays(
  start: DateTime,
  amount: number,
  { weekend = 'saturday-sunday', holidays, closed = [] }: Rule['businessDays'] = {},
): DateTime {
  let date = start;
  for (let left = amount; left > 0;) {
    date = date.plus({ days: 1 });
    const isClosed =
      weekends[weekend].includes(date.weekday) ||
      closed.includes(date.toISODate() ?? '') ||
      (holidays === 'us-federal' && isFederalHoliday(date));
    if (!isClosed) left--;
  }
  return date;
}
