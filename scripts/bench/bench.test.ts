import { median } from './figures';
import type { Sample } from './lighthouse';
import { readOptions } from './options';
import { pageTable } from './page-table';
import { formatTable, summarise } from './report';
import { removeScripts } from './without-scripts';

const onTarget: Sample = {
  performance: 100,
  accessibility: 100,
  bestPractices: 100,
  seo: 100,
  firstPaint: 700,
  largestPaint: 1100,
  layoutShift: 0,
  blockingTime: 49,
  bytes: 160_000,
  scriptBytes: 90_000,
  faults: [],
};

function tableOf(page: string, change: Partial<Sample>, barePaint = 880) {
  const withoutScripts = [{ ...onTarget, largestPaint: barePaint }];
  return pageTable([{ page, shipped: [{ ...onTarget, ...change }], withoutScripts }], 1);
}

const missed = (...args: Parameters<typeof tableOf>) =>
  formatTable(tableOf(...args)).match(/[^| ][^|]*(?= MISSED)/g) ?? [];

test('a page on every limit meets every target', () => {
  expect(summarise([tableOf('/', {})])).toBe('Targets met: 10 of 10.');
});

test.each<[string, Partial<Sample>, string[]]>([
  ['/', { seo: 99 }, ['99']],
  ['/', { layoutShift: 0.0004 }, ['0.0004']],
  ['/', { blockingTime: 50 }, ['50 ms']],
  ['/', { performance: NaN }, ['NaN']],
  ['/', { bytes: 160_100 }, ['160.1 kB']],
  ['/about', { bytes: 160_100, scriptBytes: 100_000 }, ['100.0 kB']],
  ['/contact', { scriptBytes: 100_000 }, []],
  ['https://other.example', { seo: 50 }, []],
])('%s with %j misses %j', (page, change, expected) => {
  expect(missed(page, change)).toEqual(expected);
});

test('the largest paint is also judged against the page without scripts', () => {
  expect(missed('/', {}, 550)).toEqual(['2.00×']);
});

test('the median is of the values, not of their spelling', () => {
  expect([median([1000, 900, 80]), median([4, 1, 2, 30])]).toEqual([900, 3]);
});

test('only script elements are removed', () => {
  const kept = '<noscript><style>a{}</style></noscript><p title="<script>">é</p>';
  const html = `<script src=/a.js></script>${kept}<script>"<p>"</script>`;
  expect(removeScripts(html)).toBe(kept);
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
