import { choicesIn, incidentOf } from './incident';
import { recordWith } from './testing/browser';
import { asking, regime } from './testing/fixtures';

test('an answer that the page no longer offers chooses nothing', () => {
  const incident = incidentOf(recordWith({ 'regime:act': 'a' }));
  expect(choicesIn(incident, [regime([], asking('a'))])).toHaveLength(1);
  expect(choicesIn(incident, [regime([], asking('b'))])).toEqual([]);
});

const zones = ['America/New_York', 'America/Chicago', 'America/Denver'];

test.each([
  [zones, 'Europe/London', undefined, 'America/New_York'],
  [zones, 'America/Chicago', undefined, 'America/Chicago'],
  [zones, 'America/Chicago', 'America/Denver', 'America/Denver'],
  [zones, 'Europe/London', 'Asia/Tokyo', 'America/New_York'],
  [undefined, 'Europe/London', undefined, 'Europe/London'],
])('of %j, entered in %s and with %s chosen, days count in %s', (zones, zone, chosen, counted) => {
  const record = recordWith({ aware: { text: '', zone }, 'regime:act': '', 'zone:act': chosen });
  expect(choicesIn(incidentOf(record), [regime([], { zones })])[0].zone).toBe(counted);
});
