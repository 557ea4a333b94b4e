import { median, times } from './figures';
import { readOptions } from './options';
import { formatTable, measureColumns, measureRow, summarise } from './report';

test('a figure is judged before it is rounded, and a miss is marked', () => {
  const rows = [0.5, 0.501].map((ratio) => measureRow('Edit', ratio, times, { atMost: 0.5 }));
  const table = { method: '', columns: measureColumns, rows, samples: [] };
  expect(formatTable(table).match(/0\.50× MISSED/g)).toHaveLength(1);
  expect(summarise([table])).toBe('Targets met: 1 of 2.');
});

test('the median is of the values, not of their spelling', () => {
  expect([median([1000, 900, 80]), median([4, 1, 2, 30])]).toEqual([900, 3]);
});

test.each([
  ['--only speed', 'no part "speed"'],
  ['--runs 0', '--runs must be'],
  ['--routes about', 'not "about"'],
  ['--against other.example', '--against must be an address'],
  ['--only build --against https://other.example', '--only leaves out'],
  ['--fast', 'Usage:'],
])('%s is refused', (args, message) => {
  expect(() => readOptions(args.split(' '))).toThrow(message);
});
