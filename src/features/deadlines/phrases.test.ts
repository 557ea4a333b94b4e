import { phrasesFor } from './phrases';
import type { TimedDuty } from './schedule';
import { dutiesOf, limit, paris, regime, rule, words } from './testing/fixtures';

const results = {
  ...words.results,
  left: '{period} left',
  lastMinute: 'Last minute',
  passed: '{period} ago',
  justPassed: 'Just passed',
  endOfDay: 'End of {date}',
  inZone: '{time}, {zone}',
  converted: 'That is {time}',
  cap: 'Until {time}',
  sent: 'Sent',
  sentLate: 'Late',
};
const say = phrasesFor({ ...words, results }, 'en-GB');
const act = regime([rule('report', [limit(72, 'hours')])]);
const duty = (times = {}) => dutiesOf(act, paris('2027-01-11T09:00'), times)[0] as TimedDuty;

test.each([
  ['2027-01-11T09:00:00', '72 hours left'],
  ['2027-01-14T07:58:30', '1 hour 1 minute left'],
  ['2027-01-14T08:59:30', 'Last minute'],
  ['2027-01-14T09:00:30', 'Just passed'],
  ['2027-01-14T09:05:00', '5 minutes ago'],
  ['2027-01-19T11:30:00', '5 days 2 hours ago'],
])('at %s: %s', (now, standing) => {
  expect(say.standing(duty(), +paris(now)).replaceAll('\u00a0', ' ')).toBe(standing);
});

test('a report is late only if it was sent after its deadline', () => {
  const now = +paris('2027-02-01T00:00');
  expect(say.standing(duty({ report: '2027-01-14T09:00' }), now)).toBe('Sent');
  expect(say.standing(duty({ report: '2027-01-14T09:01' }), now)).toBe('Late');
});

test('dates are Gregorian in a language that would choose another calendar', () => {
  expect(phrasesFor(words, 'ar-SA-u-nu-latn').due(duty().clock)).toMatch(/14 يناير 2027/);
});

describe('on an assumed start', () => {
  const event = { id: 'classed', name: 'classing', field: 'Classed', assumed: 'At awareness.' };
  const chain = regime(
    [rule('first', [limit(4, 'hours', 'classed')]), rule('next', [limit(72, 'hours', 'first')])],
    { events: [event] },
  );
  const duties = (times = {}) => dutiesOf(chain, paris('2027-01-11T08:00'), times) as TimedDuty[];
  const standings = (now: string, times = {}) =>
    duties(times).map((each) => say.standing(each, +paris(now)).replaceAll('\u00a0', ' '));

  test('nothing reads as passed, and nothing counts down from what may have', () => {
    expect(standings('2027-01-11T11:00')).toEqual(['1 hour left', '73 hours left']);
    expect(standings('2027-01-11T12:30')).toEqual([results.unsettled, results.unsettled]);
    expect(standings('2027-02-11T12:30', { classed: '2027-01-11T09:00' })[1]).toBe(
      results.unsettled,
    );
  });

  test('a report is not called late', () => {
    expect(standings('2027-01-11T15:00', { first: '2027-01-11T14:00' })[0]).toBe('Sent');
  });

  test('the time that settles it is among the facts', () => {
    expect(say.facts(duties({ classed: '2027-01-11T09:00' })[0])).toContainEqual([
      'Classed',
      expect.stringMatching(/11 January 2027.*09:00/),
    ]);
  });
});

test('the chart gives the year', () => {
  expect(say.shortDue(duty().clock)).toMatch(/14 Jan 2027/);
});

test('business days pass over a weekend', () => {
  const filing = regime([rule('filing', [limit(4, 'business-days')])]);
  const dueFrom = (day: string) => dutiesOf(filing, paris(day))[0].clock.due.toISODate();
  expect(['2027-01-11', '2027-01-12', '2027-01-16'].map(dueFrom)).toEqual([
    '2027-01-15',
    '2027-01-18',
    '2027-01-21',
  ]);
});

test.each([
  [{ zone: 'Europe/Brussels' }, /^End of Tue,? 12 January 2027$/, /^$/],
  [
    { zone: 'Asia/Tokyo' },
    /^End of .* 12 January 2027, Japan Standard Time$/,
    /12 January.*15:59 CET/,
  ],
  [{ zone: 'America/New_York', cutOff: '17:30' }, /12 January.*17:30, Eastern Time$/, /23:30 CET/],
])('a day counted with %j is given by both clocks, where they differ', (more, due, converted) => {
  const [{ clock }] = dutiesOf(
    regime([rule('report', [limit(1, 'days')], more)]),
    paris('2027-01-11T09:00'),
  );
  expect(say.due(clock)).toMatch(due);
  expect(say.converted(clock) ?? '').toMatch(converted);
});

test('a limit from awareness is given until the start of the other is known', () => {
  const capped = regime([
    rule('first', [{ ...limit(4, 'hours', 'classed'), cap: limit(24, 'hours') }]),
  ]);
  const capOf = (times) => say.cap(dutiesOf(capped, paris('2027-01-11T09:00'), times)[0]);
  expect(capOf({})).toMatch(/^Until .*12 January 2027.*09:00/);
  expect(capOf({ classed: '2027-01-11T10:00' })).toBeUndefined();
});
