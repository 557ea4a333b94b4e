import { asking, limit, regime, rule, words } from '../testing/fixtures';
import { readEntry } from '../../../engine/read/entry';
import { fileWith } from '../../../engine/testing/content-folder';
import { regimeFaults } from './faults';

const first = rule('first', [limit(24, 'hours')]);
const after = (from: string) => rule('last', [limit(1, 'months', from)]);
const sized = asking('small', 'large');

test.each([
  [
    regime([first, after('frist')]),
    '0.rules.1.limits.0.from: "frist" is not something that this clock can run from. Did you mean "first"? Use awareness, year-end or first.',
  ],
  [
    regime([after('first'), first]),
    '0.rules.0.limits.0.from: A clock can run only from an earlier rule. Move "first" above this one, or name another.',
  ],
  [regime([after('last')]), '0.rules.0.limits.0.from: A clock cannot run from its own report.'],
  [
    regime([rule('first'), after('first')]),
    '0.rules.1.limits.0.from: "first" has no time limit, so no clock can run from it.',
  ],
  [
    regime([{ ...first, onlyFor: ['large'] }, after('first')], sized),
    '0.rules.1.limits.0.from: "first" does not apply to the answer "small", as this does.',
  ],
  [regime([first, first]), '0.rules.1.id: The id "first" is already in use. Choose another.'],
  [
    regime([{ ...first, onlyFor: ['huge'] }], sized),
    '0.rules.0.onlyFor.0: "huge" is not an answer to this regime’s question. Use small or large.',
  ],
  [
    regime([{ ...first, onlyFor: ['large'] }]),
    '0.rules.0.onlyFor.0: This regime has no question. Add one, or remove this list.',
  ],
  [
    regime([rule('first', [{ ...limit(1, 'days'), onlyFor: ['large'] }])], sized),
    '0.rules.0.limits.0: Give "onlyFor" to each time limit but the last, which takes every other answer.',
  ],
  [
    regime([{ ...first, zone: 'Eastern' }]),
    '0.rules.0.zone: "Eastern" is not a time zone. Use one such as America/New_York.',
  ],
  [
    regime([first], { zones: ['Paris'] }),
    '0.zones.0: "Paris" is not a time zone. Use one such as America/New_York.',
  ],
  [
    regime([{ ...first, cutOff: '17:30' }]),
    '0.rules.0.cutOff: Write a cut-off as 17:30, and give the rule a "zone" for it.',
  ],
])('mistake %#', (mistaken, expected) => {
  const faults = [...regimeFaults([mistaken])];
  expect(faults.map(({ path, message }) => `${path.join('.')}: ${message}`)).toEqual([expected]);
});

test('the reader takes sound rules, and points to the line of a broken reference', () => {
  const file = 'pages/breach-deadlines.md';
  const source = (from: string) =>
    fileWith(file, { tool: { ...words, regimes: [regime([first, after(from)])] } });
  expect(readEntry(file, source('first')).problems).toEqual([]);

  const [problem] = readEntry(file, source('gone')).problems;
  expect(source('gone').split('\n')[problem!.line - 1]).toContain('from: gone');
});
