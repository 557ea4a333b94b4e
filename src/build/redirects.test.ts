import { join } from 'node:path';
import { parseAllRedirects } from '@netlify/redirect-parser';
import { createMatcher } from '../content/redirects/match';
import { bilingualFolder } from '../engine/testing/bilingual';
import { contentFolder, fileWith } from '../engine/testing/content-folder';
import { ask } from '../server/testing/ask';
import { folderWith } from '../server/testing/folder';
import { serveFolder } from '../server/testing/serve-folder';
import { netlifyRules } from './netlify-redirects';
import { rehearse } from './testing/rehearse';

const rows = `from,to
/category/*,/blog
/category/news/*,/blog/name
/category/news/old,/terms
/?p=412,/blog/name
/?p=412&lang=ar,/ar/about
/?p=413,/blog/secret
/?tag=أمن,/ar/about
/feed/,/rss.xml
/uploads/old report.pdf,/files/new report.pdf
/r&d,https://other.test/a?b=1#c
/من-نحن/,/ar/about
/news-*,/blog
`;

/** Netlify's own parser and matcher, joined as its command-line tool joins them. */
async function netlifyWith(lines: string[]) {
  const redirectsFiles = [join(folderWith({ _redirects: lines.join('\n') }), '_redirects')];
  const parsed = await parseAllRedirects({ redirectsFiles, configRedirects: [], minimal: true });
  expect(parsed.errors).toEqual([]);
  const rules = (parsed.redirects as { from: string; query: object }[]).map(
    ({ from, query, ...rule }) => ({ ...rule, path: from, params: query }),
  );
  const matcher = await jest
    .requireActual('netlify-redirector')
    .parseJSON(JSON.stringify(rules), {});
  return (address: string): string | undefined => {
    const [path, query = ''] = address.split('?');
    const none = () => '';
    const request = { scheme: 'https', host: 'acme.test', path, query };
    const match = matcher.match({ ...request, getHeader: none, getCookie: none });
    // A file wins over a rule that is not forced.
    return match && (match.force || path !== '/') ? match.to : undefined;
  };
}

let url: string;
let onNetlify: Awaited<ReturnType<typeof netlifyWith>>;
beforeAll(async () => {
  const { redirects } = rehearse(
    bilingualFolder({
      'redirects.csv': rows,
      'blog/name.md': fileWith('blog/name.md', { date: '2020-01-01', oldAddresses: ['/news-1'] }),
      'blog/secret.md': fileWith('blog/secret.md', { draft: true }),
      'files/new report.pdf': '',
    }),
  );
  const hosting = { headers: [], redirects };
  ({ url } = await serveFolder(
    folderWith({ 'index.html': 'home', 'news-icon.png': 'made by the build' }),
    { hosting },
  ));
  onNetlify = await netlifyWith(netlifyRules(redirects));
});

test.each([
  ['/', undefined],
  ['/?p=41', undefined],
  ['/?p=413', undefined],
  ['/?utm_source=a', undefined],
  ['/?p=412', '/blog/name'],
  ['/?lang=ar&p=412', '/ar/about'],
  ['/?tag=%d8%a3%d9%85%d9%86', '/ar/about'],
  ['/category', '/blog'],
  ['/category/a/b/', '/blog'],
  ['/category/news/a', '/blog/name'],
  ['/category/news/old/', '/terms'],
  ['/category-b', undefined],
  ['/news-1', '/blog/name'],
  ['/news-2', '/blog'],
  ['/feed', '/rss.xml'],
  ['/feed/', '/rss.xml'],
  ['/sitemap.xml', '/sitemap-index.xml'],
  ['/uploads/old%20report.pdf', '/files/new%20report.pdf'],
  ['/r&d', 'https://other.test/a?b=1#c'],
  [encodeURI('/من-نحن'), '/ar/about'],
  [encodeURI('/من-نحن/').toLowerCase(), '/ar/about'],
])('%s leads to %s, on the server and on Netlify', async (address, to) => {
  const { status, headers } = await ask(url, address);
  expect([headers.location, onNetlify(address), status === 301]).toEqual([to, to, Boolean(to)]);
});

test('a rule with * hides no file', async () => {
  expect(await ask(url, '/news-icon.png')).toMatchObject({ status: 200 });
});

test('the rest of a query is passed on', async () => {
  const { headers } = await ask(url, '/?utm_source=a%20b&p=412');
  expect(headers.location).toBe('/blog/name?utm_source=a%20b');
});

test.each([
  [{ 'redirects.csv': 'from,to\n/sitemap.xml,/about' }, [{ from: '/sitemap.xml', to: '/about' }]],
  [
    { 'redirects.csv': 'from,to\n/map,/sitemap.xml' },
    [{ from: '/map' }, { to: '/sitemap-index.xml' }],
  ],
  [{ '../static/sitemap.xml': '' }, []],
])('/sitemap.xml, with %j', (files, redirects) => {
  expect(rehearse(contentFolder(files)).redirects).toMatchObject(redirects);
});

test('a request reads no rule but its own, however many there are', () => {
  let reads = 0;
  const match = createMatcher(
    Array.from({ length: 9_000 }, (_, at) => ({
      get from() {
        reads++;
        return [`/?p=${at}`, `/old/${at}`, `/tag/${at}/*`][at % 3]!;
      },
      to: `/${at}`,
    })),
  );
  reads = 0;
  const found = [match('/', '?p=3000'), match('/old/3001'), match('/tag/3002/a'), match('/none')];
  expect([found.map((each) => each?.rule.to), reads]).toEqual([
    ['/3000', '/3001', '/3002', undefined],
    0,
  ]);
});
