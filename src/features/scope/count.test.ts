import fc from 'fast-check';
import { isTooLong, mostCounted, readCount, readRoughCount } from './count';

test.each([
  [' 12 ', 12],
  ['007', 7],
  ['12 000', 12_000],
  ['１２', 12],
  ['999,999', 999_999],
])('"%s" is %d', (typed, count) => expect(readCount(typed)).toBe(count));

test.each([
  ...['~200', '50+', '10-20', '10 – 20', '<10', '1,000+', '1.5k', '200?', '٥٠+', 'حوالي ٢٠٠'],
  ...['ten', 'not sure', '3 x /24', '?', '0', '1000000', '1,5', '3 4', 'عشرة', 'نمی\u200cدانم'],
  'about 40 across three sites, and two more by March',
])('"%s" is no whole number, and is kept as typed', (typed) => {
  expect([readCount(typed), readRoughCount(` ${typed} `)]).toEqual([undefined, typed]);
  expect(isTooLong(typed)).toBe(false);
});

test('a rough number loses the unseen marks that were pasted with it', () => {
  expect(readRoughCount('\u202e50+\u200f')).toBe('50+');
});

test('only an answer of over 100 characters is refused', () => {
  const answers = [undefined, '', ` ${'9'.repeat(100)} `, '9'.repeat(101)];
  expect(answers.map(isTooLong)).toEqual([false, false, false, true]);
});

test('a number is read back as English, Arabic or Persian writes it', () => {
  const counts = fc.integer({ min: 1, max: mostCounted });
  const locales = fc.constantFrom('en-GB', 'ar-SA-u-nu-arab', 'fa');
  const roundTrip = fc.property(counts, locales, (count, locale) => {
    expect(readCount(count.toLocaleString(locale))).toBe(count);
  });
  fc.assert(roundTrip, { seed: 2024 });
});
