import { brotliCompressSync } from 'node:zlib';
import { files, pages, read, sent } from './testing/published';

const total = (names) => names.reduce((sum, name) => sum + sent(name), 0);

// More than the server's headers come to.
const headerBytes = 1000;
const onTheWire = (names) => total(names) + names.length * headerBytes;

const hasForm = ({ file }) => /action="\/api\/(contact|forms)\b/.test(read(file));
const startsReact = (page) =>
  hasForm(page) || /^(\/\w\w)?\/(search|breach-deadlines|scope)$/.test(page.route);

test.each(pages.filter((page) => !startsReact(page)))(
  '$route has at most 5 kB of scripts, and no data',
  ({ scripts, inline, view }) => {
    const inlineBytes = brotliCompressSync(inline.map(({ text }) => text).join('')).length;
    expect([scripts.length, view]).toEqual([1, undefined]);
    expect(read(scripts[0])).not.toMatch(/\bimport\s*[{"*]/);
    expect(onTheWire(scripts) + inlineBytes).toBeLessThanOrEqual(5000);
  },
);

test.each(pages.filter(startsReact))(
  '$route starts React within its budget',
  ({ route, file, scripts, view }) => {
    expect(scripts.length).toBeGreaterThan(2);
    expect(JSON.parse(read(view)).path).toBe(route);
    expect(total(scripts)).toBeLessThanOrEqual(hasForm({ file }) ? 110_000 : 90_000);
  },
);

test('the counter is a file of at most 3 kB, which a site without one does not have', () => {
  const isCounting = pages.some(({ all }) => all({ name: 'plausible' }).length > 0);
  const scripts = files.filter((file) => /^static\/scripts\/.*\.js$/.test(file));
  const [site] = pages[0].scripts;
  expect(/plausible|count-visit/.test(read(site))).toBe(isCounting);
  const counters = scripts.filter((file) => read(file).includes('/api/event'));
  expect(counters).toHaveLength(isCounting ? 1 : 0);
  expect(total(counters)).toBeLessThanOrEqual(3000);
});

test('only the pages that start React have data, and no script lies outside their folder', () => {
  const data = files.filter((file) => /^page-data\/.*\.json$/.test(file)).map((file) => `/${file}`);
  expect(data.sort()).toEqual(pages.flatMap(({ view }) => view ?? []).sort());
  expect(files.filter((file) => /^[^/]*\.js$/.test(file))).toEqual([]);
});

function firstView(route, fontNames) {
  const { file, scripts } = pages.find((page) => page.route === route);
  const html = read(file);
  const fonts = files.filter(
    (each) => each.startsWith('fonts/') && fontNames.test(each) && html.includes(each),
  );
  expect(fonts.length).toBeGreaterThanOrEqual(3);
  return onTheWire([file, scripts[0], ...fonts, 'favicon.svg', 'manifest.webmanifest']);
}

test('the first view of the home page is at most 60 kB', () => {
  expect(firstView('/', /-core-/)).toBeLessThanOrEqual(60_000);
});

test.each(pages.filter((page) => startsReact(page) && !/^\/\w\w\//.test(page.route)))(
  'the first view of $route is at most 75 kB before its pictures',
  ({ route }) => expect(firstView(route, /-core-/)).toBeLessThanOrEqual(75_000),
);

test('the first view of the Arabic home page is at most 100 kB', () => {
  expect(firstView('/ar', /^(?!.*-accents-)/)).toBeLessThanOrEqual(100_000);
});

// A new connection carries about this much in its first round trip.
test.each(pages.filter(({ route }) => route.endsWith('/emergency')))(
  '$route is at most 14 kB with Brotli',
  ({ file }) => expect(sent(file)).toBeLessThanOrEqual(14_000),
);

test("a relay build's page data has nothing with which to call the provider", () => {
  const direct = /Idempotency-Key|Bearer |api\.resend\.com/i;
  expect(files.filter((file) => file.endsWith('.json') && direct.test(read(file)))).toEqual([]);
});
