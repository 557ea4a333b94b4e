import fc from 'fast-check';
import { escapeText, fold } from '../../lib/icalendar';
import { calendarFile } from './calendar';
import { phrasesFor } from './phrases';
import { dutiesOf, limit, paris, regime, rule, words } from './testing/fixtures';

const aware = paris('2027-01-29T09:00');
const act = regime([
  rule('notice', undefined, { when: 'At once', condition: 'People are at risk.' }),
  rule('first', [limit(72, 'hours')], { title: 'One; two,\nEND:VEVENT' }),
  rule('last', [limit(1, 'months', 'first')]),
]);
const results = {
  ...words.results,
  report: '{title}',
  condition: 'If',
  sent: 'Sent',
  ifAssumed: '{report} (assumed)',
};
const say = phrasesFor({ ...words, results }, 'en-GB');

const file = (now: string, times = {}, from = aware, under = act) =>
  calendarFile(dutiesOf(under, from, times), dutiesOf(act, aware), {
    ...{ id: 'a1', aware: from, choices: [{ regime: act }] },
    ...{ now: +paris(now), host: 'acme.test', say },
  });
const sequence = (text: string) => Number(lines(text, 'SEQUENCE')[0]?.split(':')[1]);
const unfold = (text: string) => text.replaceAll('\r\n ', '');
const lines = (text: string, name: string) =>
  unfold(text)
    .split('\r\n')
    .filter((line) => line.startsWith(name));

test('hours give a time in UTC, and months a whole day', () => {
  expect(lines(file('2027-01-29T10:00'), 'DT')).toEqual([
    'DTSTAMP:20270129T090000Z',
    'DTSTART:20270129T080000Z',
    'DTSTAMP:20270129T090000Z',
    'DTSTART:20270201T080000Z',
    'DTSTAMP:20270129T090000Z',
    'DTSTART;VALUE=DATE:20270301',
    'DTEND;VALUE=DATE:20270302',
  ]);
});

test('every line ends in CRLF, each deadline has reminders, and a title cannot end an event', () => {
  const text = file('2027-01-29T10:00');
  expect(text).toMatch(/^BEGIN:VCALENDAR\r\n([^\r\n]{1,75}\r\n)+END:VCALENDAR\r\n$/);
  expect(lines(text, 'END:VEVENT')).toHaveLength(3);
  expect(lines(text, 'TRIGGER:-P')).toHaveLength(4);
  expect(lines(text, 'SUMMARY')[1]).toBe('SUMMARY:One\\; two\\,\\nEND:VEVENT');
});

test('a later file marks what was sent, and updates the rest under the same id', () => {
  const before = file('2027-01-29T10:00');
  const after = file('2027-01-31T13:00', { first: '2027-01-31T12:00' });
  expect(new Set(lines(before, 'UID')).size).toBe(3);
  expect(lines(after, 'UID')).toEqual(lines(before, 'UID'));
  expect(lines(before, 'SUMMARY')[2]).toBe('SUMMARY:last (assumed)');
  expect(lines(after, 'SUMMARY')[1]).toMatch(/ [(]Sent[)]$/);
  expect(lines(after, 'TRIGGER')).toHaveLength(2);
  expect(lines(after, 'DTSTART')[2]).toBe('DTSTART;VALUE=DATE:20270228');
  expect(sequence(after)).toBeGreaterThan(sequence(before));
});

test('a corrected moment of awareness keeps the ids, with a higher sequence', () => {
  const before = file('2027-01-29T12:00');
  const after = file('2027-01-29T12:01', {}, paris('2027-01-29T11:00'));
  expect(lines(after, 'UID')).toEqual(lines(before, 'UID'));
  expect(lines(after, 'DTSTART')).not.toEqual(lines(before, 'DTSTART'));
  expect(sequence(after)).toBeGreaterThan(sequence(before));
});

test('a duty with no fixed limit is there, and its condition keeps its label', () => {
  const text = file('2027-01-29T10:00');
  expect(lines(text, 'SUMMARY')[0]).toBe('SUMMARY:notice (At once)');
  expect(lines(text, 'DESCRIPTION')[0]).toContain('If: People are at risk.');
});

test('backslashes are escaped and control characters dropped', () => {
  expect(escapeText('a\\n\r\nb\u0007c')).toBe('a\\\\n\\nb c');
});

test('folding keeps each line within 75 octets and each character whole', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', ' ', 'ع', '’', '😀'), size: 'large' });
  const folds = fc.property(texts, (text) => {
    for (const line of fold(text).split('\r\n')) {
      expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
      expect(Buffer.from(line).toString()).toBe(line);
    }
    expect(unfold(fold(text))).toBe(text);
  });
  fc.assert(folds, { seed: 2027 });
});

test('a duty that no longer applies is cancelled under the same id, with no reminders', () => {
  const before = file('2027-01-29T10:00');
  const after = file('2027-01-29T11:00', {}, aware, regime(act.rules.slice(0, 1)));
  expect(lines(after, 'UID')).toEqual(lines(before, 'UID'));
  expect(lines(before, 'STATUS')).toEqual(Array(3).fill('STATUS:CONFIRMED'));
  expect(lines(after, 'STATUS')).toEqual([
    'STATUS:CONFIRMED',
    'STATUS:CANCELLED',
    'STATUS:CANCELLED',
  ]);
  expect(lines(after, 'TRIGGER')).toEqual([]);
});

test('a day that ends in another zone is given as its last moment', () => {
  const abroad = regime([rule('last', [limit(1, 'days')], { zone: 'Asia/Tokyo' })]);
  expect(lines(file('2027-01-29T10:00', {}, aware, abroad), 'DTSTART')[0]).toBe(
    'DTSTART:20270130T145959Z',
  );
});
