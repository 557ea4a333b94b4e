import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { headersFor } from '../../server/hosting';
import { files, indexed, inSite, pages, read } from './testing/published';

const hosting = JSON.parse(readFileSync(inSite('dist', 'hosting.json'), 'utf8'));
const canonicalOf = ({ all }) => all({ rel: 'canonical' })[0].href;
const { origin } = new URL(canonicalOf(indexed[0]));

describe.each(pages)('$route', ({ route, inline, all, view }) => {
  test('has only our inline scripts, which the policy allows by their hashes', () => {
    expect(inline).toHaveLength(view ? 3 : 2);
    const policy = headersFor(hosting, route)['content-security-policy'];
    expect(policy).toMatch(/^default-src 'none'; /);
    const scriptSources = /script-src ([^;]*)/.exec(policy)[1].split(' ');
    for (const { text } of inline) {
      expect(scriptSources).toContain(
        `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
      );
    }
    // The only other origin is a visitor counter's.
    expect(scriptSources.filter((source) => source.startsWith('http'))).toEqual(
      all({ tag: 'script' }).flatMap(({ src }) => (src ? new URL(src).origin : [])),
    );
    expect(scriptSources).not.toContain("'unsafe-inline'");
    expect(scriptSources).not.toContain("'unsafe-eval'");
  });
});

test.each(pages)('$route asks for its fonts and no script before it paints', ({ all }) => {
  // Text, heading and labels, and a firm's bold if that is a file of its own.
  const preloaded = all({ rel: 'preload' }).map(({ as }) => as);
  expect(preloaded.join(' ')).toMatch(/^font font( font){0,2}$/);
  // A visitor counter waits for the page.
  expect(all({ tag: 'script' }).filter(({ src, defer }) => src && defer === undefined)).toEqual([]);
  expect(all({ rel: 'stylesheet' })).toEqual([]);
});

describe.each(indexed)('$route', (page) => {
  const openGraph = (name) => page.all({ property: `og:${name}` })[0].content;

  test('gives one address everywhere', () => {
    expect(canonicalOf(page)).toBe(origin + encodeURI(page.route));
    expect(openGraph('url')).toBe(canonicalOf(page));
  });

  test('has its own share image', async () => {
    const image = sharp(inSite('public', decodeURI(new URL(openGraph('image')).pathname)));
    expect(await image.metadata()).toMatchObject({ width: 1200, height: 630 });
  });

  test('describes itself to search engines, without reviews', () => {
    const { text } = page.all({ type: 'application/ld+json' })[0];
    const types = JSON.parse(text)['@graph'].map((thing) => thing['@type']);
    const language = page.all({ tag: 'html' })[0].lang.slice(0, 2);
    const inEnglish = language === 'en' ? page.route : page.route.slice(3) || '/';
    expect(types).toContain(inEnglish === '/' ? 'Organization' : 'BreadcrumbList');
    expect(types.includes('Service')).toBe(inEnglish.startsWith('/services/'));
    expect(text).not.toMatch(/"@type":\s*"(Review|AggregateRating)"/);
  });
});

test('the sitemap lists exactly the canonical addresses', () => {
  const listed = [...read('sitemap-0.xml').matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url);
  expect(listed.sort()).toEqual(indexed.map(canonicalOf).sort());
  expect(read('robots.txt')).toContain(`Sitemap: ${origin}/sitemap-index.xml`);
});

test('the versions of a page name each other, in their heads and in the sitemap', () => {
  const versionsOf = ({ all }) =>
    all({ rel: 'alternate', type: undefined }).map(({ hreflang, href }) => `${hreflang} ${href}`);
  const listed = read('sitemap-0.xml').split('<url>');
  for (const page of indexed) {
    const entry = listed.find((each) => each.includes(`<loc>${canonicalOf(page)}</loc>`));
    const inSitemap = [...entry.matchAll(/hreflang="(.*?)" href="(.*?)"/g)].map(
      ([, code, href]) => `${code} ${href}`,
    );
    expect(inSitemap).toEqual(versionsOf(page));
    for (const version of inSitemap) {
      const [code, href] = version.replace('x-default', 'en').split(' ');
      const other = indexed.find((each) => canonicalOf(each) === href);
      expect([other.all({ tag: 'html' })[0].lang.slice(0, 2), versionsOf(other)]).toEqual([
        code,
        inSitemap,
      ]);
    }
  }
});

test('security.txt has a contact and one expiry, less than a year ahead', () => {
  const text = read('.well-known/security.txt');
  expect(text).toMatch(/^Contact: mailto:\S+@\S+$/m);
  const expiries = [...text.matchAll(/^Expires: (.*)$/gm)].map(([, time]) => Date.parse(time));
  expect(expiries).toHaveLength(1);
  const daysAhead = (expiries[0] - Date.now()) / 86_400_000;
  expect(daysAhead).toBeGreaterThan(0);
  expect(daysAhead).toBeLessThan(365);
});

test("the manifest's icons exist", () => {
  const { icons } = JSON.parse(read('manifest.webmanifest'));
  expect(icons).toHaveLength(2);
  for (const { src } of icons) expect(files).toContain(src.slice(1));
});

test('no source map, source or working file is published', () => {
  const stray = /\.(map|md|tsx?)$|^(_gatsby|~partytown|chunk-map|webpack\.stats)/;
  const isOffered = (file) =>
    ['static', 'content'].some((folder) => existsSync(inSite(folder, file)));
  expect(files.filter((file) => stray.test(file) && !isOffered(file))).toEqual([]);
});

test("a relay build ships no code that calls the provider, nor the company's inbox", () => {
  const holding = (name, words) =>
    files.filter((file) => name.test(file) && words.test(read(file)));
  expect(holding(/\.js$/, /Idempotency-Key|Bearer |api\.resend\.com/i)).toEqual([]);
  // A page's data holds its words, and a post may well quote an HTTP header.
  expect(holding(/\.(js|json)$/, /"formSender"/i)).toEqual([]);
});
