import { DateTime } from 'luxon';
import { afterBusinessDays } from './business-days';

const after = (day: string, amount: number, days?: object) =>
  afterBusinessDays(DateTime.fromISO(day, { zone: 'utc' }), amount, days).toISODate();

test('a weekend and a closed day do not count', () => {
  expect(after('2027-01-07', 1)).toBe('2027-01-08');
  expect(after('2027-01-07', 1, { weekend: 'friday-saturday' })).toBe('2027-01-10');
  expect(after('2027-01-07', 1, { closed: ['2027-01-08'] })).toBe('2027-01-11');
});

// Worked out from 5 U.S.C. 6103 and a calendar. New Year's Day 2028 is kept on 31 December 2027.
test.each([
  [2026, '01-01 01-19 02-16 05-25 06-19 07-03 09-07 10-12 11-11 11-26 12-25'],
  [2027, '01-01 01-18 02-15 05-31 06-18 07-05 09-06 10-11 11-11 11-25 12-24 12-31'],
])('the federal holidays of %i', (year, holidays) => {
  const days = Array.from({ length: 365 }, (_, index) => DateTime.utc(year).plus({ days: index }));
  const skipped = days.filter((day) => {
    const next = after(day.minus({ days: 1 }).toISODate(), 1, { holidays: 'us-federal' });
    return day.weekday <= 5 && next !== day.toISODate();
  });
  expect(skipped.map((day) => day.toFormat('MM-dd')).join(' ')).toBe(holidays);
});
