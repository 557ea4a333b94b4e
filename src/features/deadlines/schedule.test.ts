import fc from 'fast-check';
import { schedule, type Duty } from './schedule';
import { asking, dutiesOf, limit, paris, regime, rule } from './testing/fixtures';

const dues = (duties: Duty[]) =>
  duties.map(({ clock }) => clock?.due.toFormat(clock.allDay ? 'yyyy-MM-dd' : 'yyyy-MM-dd HH:mm'));

test.each([
  ['2027-03-26T10:00', limit(72, 'hours'), '2027-03-29 11:00'],
  ['2027-10-29T10:00', limit(72, 'hours'), '2027-11-01 09:00'],
  ['2027-02-01T23:30', limit(60, 'days'), '2027-04-02'],
  ['2027-01-31T09:00', limit(1, 'months'), '2027-02-28'],
  ['2028-01-30T09:00', limit(1, 'months'), '2028-02-29'],
  ['2027-02-28T09:00', limit(1, 'months'), '2027-03-28'],
  ['2027-04-01T00:30', limit(1, 'months'), '2027-05-01'],
  ['2026-12-31T23:59', limit(60, 'days', 'year-end'), '2027-03-01'],
  ['2027-01-01T00:00', limit(60, 'days', 'year-end'), '2028-02-29'],
])('from %s, %j ends on %s', (aware, period, due) => {
  expect(dues(dutiesOf(regime([rule('report', [period])]), paris(aware)))).toEqual([due]);
});

test('a deadline that is a date lasts until that day ends', () => {
  const [duty] = dutiesOf(regime([rule('report', [limit(1, 'days')])]), paris('2027-01-01T09:00'));
  expect(+duty!.clock!.due + 1).toBe(+paris('2027-01-03T00:00'));
});

test('the answer picks the rules and their limits, and a duty with no limit comes first', () => {
  const act = regime(
    [
      rule('report', [{ ...limit(24, 'hours'), onlyFor: ['large'] }, limit(72, 'hours')]),
      rule('notice', undefined, { onlyFor: ['large'] }),
    ],
    asking('small', 'large'),
  );
  const aware = paris('2027-01-11T09:00');
  expect(dues(dutiesOf(act, aware, {}, 'small'))).toEqual(['2027-01-14 09:00']);
  expect(dues(dutiesOf(act, aware, {}, 'large'))).toEqual([undefined, '2027-01-12 09:00']);
});

describe('a chain of reports', () => {
  const aware = paris('2027-01-11T09:00');
  const act = regime(
    [
      rule('first', [{ ...limit(4, 'hours', 'classed'), cap: { amount: 24, unit: 'hours' } }]),
      rule('second', [limit(72, 'hours', 'first')]),
      rule('last', [limit(1, 'months', 'second')]),
    ],
    { events: [{ id: 'classed', name: 'classing', field: 'Classed', assumed: 'At once' }] },
  );
  const assumed = (duties: Duty[]) => duties.map(({ clock }) => clock?.assumed);

  test.each([
    ['2027-01-11T12:00', '2027-01-11 16:00'],
    ['2027-01-12T07:00', '2027-01-12 09:00'],
    ['2027-01-12T09:00', '2027-01-12 09:00'],
    ['2027-01-12T09:01', '2027-01-12 13:01'],
  ])('classed at %s, the first is due at %s', (classed, due) => {
    expect(dues(dutiesOf(act, aware, { classed }))[0]).toBe(due);
  });

  test('assumes the event at awareness and each report at its deadline', () => {
    const duties = dutiesOf(act, aware);
    expect(dues(duties)).toEqual(['2027-01-11 13:00', '2027-01-14 13:00', '2027-02-14']);
    expect(assumed(duties)).toEqual([true, true, true]);
  });

  test('runs from the times that were entered', () => {
    const duties = dutiesOf(act, aware, { classed: '2027-01-12T15:00', first: '2027-01-12T18:00' });
    expect(dues(duties)).toEqual(['2027-01-12 19:00', '2027-01-15 18:00', '2027-02-15']);
    expect(assumed(duties)).toEqual([false, false, true]);
  });

  test('refuses a report sent before what it follows, and goes on assuming', () => {
    const duties = dutiesOf(act, aware, { classed: '2027-01-12T15:00', first: '2027-01-12T14:00' });
    expect(duties[0]?.sent?.fault).toBe('tooEarly');
    expect([dues(duties)[1], assumed(duties)[1]]).toEqual(['2027-01-15 19:00', true]);
  });
});

test('the zone in which times are shown moves no deadline', () => {
  const periods = [
    limit(72, 'hours'),
    limit(4, 'business-days'),
    limit(60, 'days', 'year-end'),
    limit(1, 'months', '0'),
  ];
  const act = regime(periods.map((period, index) => rule(`${index}`, [period])));
  const moments = (aware) =>
    schedule([{ regime: act, zone: 'America/Chicago' }], aware, () => undefined).map(
      ({ clock }) => +clock.due,
    );
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const holds = fc.property(fc.nat(24 * 10), zones, (hours, zone) => {
    const aware = paris('2026-12-27T00:30').plus({ hours });
    expect(moments(aware.setZone(zone))).toEqual(moments(aware));
  });
  fc.assert(holds, { seed: 2027 });
});
