import fc from 'fast-check';
import { fromFragment, toFragment } from './link';
import { withValue } from './record';
import { recordWith } from './testing/browser';
import { notified } from './testing/first-release';

const zone = 'Europe/London';
const record = recordWith({
  aware: { text: '2027-10-31T01:30', zone, later: true },
  'regime:act': 'a',
  'regime:نظام': '',
  'time:act/first': { text: '2027-10-31T09:00', zone },
});
const fragment = toFragment(record);

test('a link opens the same incident, and has nothing at which a mail program would break it', () => {
  expect(fromFragment(fragment)).toEqual(record);
  expect(fragment).toMatch(/^#[\w-]+$/);
});

test('a link does not grow as its incident is edited', () => {
  const edited = [...'abcdefghij'].reduce((sum, id) => withValue(sum, 'regime:act', id), record);
  expect(toFragment(edited).length).toBeLessThan(fragment.length + 10);
});

test.each(['.', ',', ').', '>', '%22', '%E2%80%9D', '%D8%8C', '_', '*', '-', '%20thanks'])(
  'a link with %s after it opens',
  (after) => {
    expect(fromFragment(fragment + after)).toEqual(record);
    expect(fromFragment(notified + after)?.id).toBe('1jafxxm124lnu8');
  },
);

test('a link that is cut anywhere, or has one character changed, is refused', () => {
  for (let end = 0; end < fragment.length; end++) {
    expect(fromFragment(fragment.slice(0, end))).toBeUndefined();
  }
  const places = fc.nat(fragment.length - 1);
  const changed = fc.property(places, fc.constantFrom(...'Aaz09-_%'), (at, character) => {
    fc.pre(fragment[at] !== character);
    expect(
      fromFragment(fragment.slice(0, at) + character + fragment.slice(at + 1)),
    ).toBeUndefined();
  });
  fc.assert(changed, { seed: 2027, numRuns: 500 });
});

test.each([
  { zone: 'Mars/Olympus' },
  { entries: [['a', 'aware', 'noon']] },
  { entries: [['a', 'time:a', { text: '', zone: 'Mars/Olympus' }]] },
  { entries: [['a', 'name', { text: '', zone }]] },
  { entries: undefined },
  { exported: [1] },
  { id: 'a\r\nEND' },
])('a whole link with %j is refused', (change) =>
  expect(fromFragment(toFragment({ ...record, ...change }))).toBeUndefined(),
);
