import fc from 'fast-check';
import { DateTime } from 'luxon';
import { instantIn } from './incident';
import { readMoment, textIn } from './moment';

const now = Date.parse('2028-01-01T00:00Z');
const read = (text: string, zone = 'Europe/London', later = false) =>
  readMoment({ text, zone, later }, zone, now);
const utc = (at?: DateTime) => at?.toJSDate().toISOString().slice(0, 16);

test('a time is read in the zone that was chosen', () => {
  expect(utc(read('2027-07-01T10:00').at)).toBe('2027-07-01T09:00');
  expect(utc(read('2027-07-01T10:00:30', 'Asia/Kathmandu').at)).toBe('2027-07-01T04:15');
});

test.each([
  ['2027-03-28T01:00', 'Europe/London'],
  ['2027-03-28T01:59', 'Europe/London'],
  ['2027-03-14T02:30', 'America/New_York'],
  ['2027-10-03T02:15', 'Australia/Lord_Howe'],
])('%s did not exist in %s', (text, zone) => {
  expect(read(text, zone)).toEqual({ fault: 'skipped' });
});

test.each([
  ['2027-10-31T01:30', 'Europe/London', '2027-10-31T00:30', '2027-10-31T01:30'],
  ['2027-04-04T01:45', 'Australia/Lord_Howe', '2027-04-03T14:45', '2027-04-03T15:15'],
])('%s occurred twice in %s, and means the first unless told', (text, zone, first, second) => {
  expect(read(text, zone).twice?.map(utc)).toEqual([first, second]);
  expect(utc(read(text, zone).at)).toBe(first);
  expect(utc(read(text, zone, true).at)).toBe(second);
});

test('the choice stays on offer when the second of two times is still to come', () => {
  const entry = { text: '2027-10-31T01:30', zone: 'Europe/London', later: true };
  const { fault, twice } = readMoment(entry, 'Europe/London', Date.parse('2027-10-31T00:45Z'));
  expect([fault, twice?.length]).toEqual(['future', 2]);
});

test.each([
  ['', 'missing'],
  ['2027-02-29T10:00', 'missing'],
  ['0027-03-26T10:00', 'ancient'],
  ['2017-12-31T10:00', 'ancient'],
  ['2028-01-01T00:00', undefined],
  ['2028-01-01T00:01', 'future'],
  ['9999-12-31T23:59', 'future'],
  ['275760-09-13T00:00', 'future'],
])('"%s" has the fault %s', (text, fault) => {
  expect(read(text).fault).toBe(fault);
});

test('the Now button gives a time that reads back as the present, in any zone', () => {
  const minutes = fc.integer({ min: 0, max: 2 * 365 * 24 * 60 });
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const readsBack = fc.property(minutes, zones, (minute, zone) => {
    const present = now + minute * 60_000;
    expect(Number(readMoment(instantIn(zone, present), zone, present).at)).toBe(present);
  });
  fc.assert(readsBack, { seed: 2027 });
});

test('another zone shows the same moment, also in an hour that occurs twice', () => {
  const second = { text: '2027-10-31T01:30', zone: 'Europe/London', later: true };
  expect(textIn(second, 'Asia/Tokyo')).toBe('2027-10-31T10:30');
  expect(utc(readMoment(second, 'Asia/Tokyo', now).at)).toBe('2027-10-31T01:30');

  const pressed = instantIn('Asia/Tokyo', Date.parse('2027-10-31T01:30:20Z'));
  expect(textIn(pressed, 'Europe/London')).toBe('2027-10-31T01:30');
  expect(utc(readMoment(pressed, 'Europe/London', now).at)).toBe('2027-10-31T01:30');
});
