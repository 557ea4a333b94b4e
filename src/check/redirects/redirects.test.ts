import { checkContent } from '..';
import { loadContent } from '../../engine/read/load';
import { bilingualFolder } from '../../engine/testing/bilingual';
import { fileWith } from '../../engine/testing/content-folder';
import { redirectsIn } from '.';

const pages = {
  'blog/name.md': { date: '2020-01-01', tags: ['News'], oldAddresses: ['/blog/was'] },
  'blog/draft.md': { date: '2020-01-01', tags: ['Secret'], draft: true, oldAddresses: ['/d'] },
  'blog/later.md': { date: '2099-01-01' },
  'pages/gone.md': { retiredTo: '/about' },
};

const folderWith = (rows: string) =>
  bilingualFolder({
    ...Object.fromEntries(
      Object.entries(pages).map(([file, fields]) => [
        file,
        fileWith(file, fields, 'draft' in fields ? '[It](/files/held.pdf)' : ''),
      ]),
    ),
    'files/a b.pdf': 'a',
    'files/held.pdf': 'b',
    'redirects.csv': `from,to\n${rows}\n`,
  });

function outcomeOf(rows: string) {
  const folder = folderWith(rows);
  const { redirects, problems } = redirectsIn(folder, loadContent(folder));
  return {
    rules: redirects.map(({ from, to }) => `${from},${to}`).join('\n'),
    report: problems.map(({ severity, line, message }) => `${severity} ${line} ${message}`),
  };
}

test.each([
  ['/?p=412,/blog/name'],
  ['/category/*,/blog/tag/news'],
  ['/feed/,/rss.xml', '/feed,/rss.xml'],
  ['/sitemap.xml,/sitemap-index.xml'],
  ['/uploads/a%20b.pdf,/files/a b.pdf', '/uploads/a b.pdf,/files/a%20b.pdf'],
  ['/%d9%85%d9%86/,/ar/about/', '/من,/ar/about'],
  ['http://old.test/a/?z=1&b=2,https://www.acme.test/about/#main', '/a?b=2&z=1,/about#main'],
  ['/shop,https://other.test/a/?b=1'],
  ['/a,/blog/was#top', '/a,/blog/name#top'],
  ['/a,/ar/gone#top', '/a,/ar/about'],
  ['/a,/b/c\n/b/*,/?p=1\n/?p=1,/about', '/a,/about\n/b/*,/about\n/?p=1,/about'],
  ['/a,/about\n/a/,/about', '/a,/about'],
  ['/About,/about'],
  ['/about/,/about\n/?page_id=2,/', ''],
])('%j is accepted', (rows, rules = rows) => {
  expect(outcomeOf(rows)).toEqual({ rules, report: [] });
});

test.each([
  '/blog/draft',
  '/d',
  '/ar/blog/draft',
  '/blog/later',
  '/blog/tag/secret',
  '/files/held.pdf',
])('the rules that end at the unpublished %s wait for it', (to) => {
  expect(outcomeOf(`/a,/b\n/b,${to}`)).toEqual({
    rules: '',
    report: [expect.stringMatching(/^warning 3 .*is not public/)],
  });
});

test.each(['/?feed', '/?tag=a b'])('%s gets a warning, because Netlify cannot match it', (from) => {
  expect(outcomeOf(`${from},/about`).report).toEqual([expect.stringMatching(/^warning 2 Netlify/)]);
});

test('a page with no translation is reached in English', () => {
  expect(outcomeOf('/a,/ar/terms')).toEqual({
    rules: '/a,/terms',
    report: [expect.stringMatching(/^warning 2 .*not translated/)],
  });
});

test.each([
  ['/x,/a\n/a,/b\n/b/,/a', 3, 'loop, from /a (line 3) to /b (line 4) and back'],
  ['/a,/a', 2, 'loop'],
  ['/a/,/a', 2, 'loop'],
  ['/old/*,/old/new', 2, 'loop'],
  ['/?p=1,/?p=1&a=2', 2, 'loop'],
  ['/a,/abuot', 2, 'Did you mean "/about"?'],
  ['/a,/b\n/b,/files/no.pdf', 3, 'is not a page, a file or a feed'],
  ['/feed,/blog/rss.xml', 2, 'Did you mean "/rss.xml"?'],
  ['/a,/404', 2, 'Nothing can redirect'],
  ['/About/,/terms', 2, 'would hide the page /about, in pages/about.md'],
  ['https://old.test,/terms', 2, 'would hide the page /,'],
  ['/ar/about,/about', 2, 'would hide /ar/about'],
  ['/blog/later,/about', 2, 'would hide the page /blog/later'],
  ['/rss.xml,/about', 2, 'would hide /rss.xml'],
  ['/services/*,/about', 2, 'would hide'],
  ['/ab*,/terms', 2, 'would hide the page /about'],
  ['/*,https://other.test', 2, 'would hide'],
  ['/api/contact?a=1,/about', 2, 'keeps the address'],
  ['/a,/about\n/a/,/terms', 3, 'Line 2 already leads'],
  ['/blog/was,/about', 2, 'blog/name.md already leads'],
  ['/a,', 2, 'empty'],
  ['old,/about', 2, 'Write a path'],
  ['/a#b,/about', 2, 'after #'],
  ['/a/*/b,/about', 2, 'can only end'],
  ['/a/:b,/about', 2, 'colon'],
  ['/100%,/about', 2, 'stray %'],
  ['/a/*,/blog/*', 2, 'is a pattern'],
  ['/a,//other.test', 2, 'cannot be redirected to'],
  ['/a,javascript:void(0)', 2, 'cannot be redirected to'],
])('%j is refused at line %i: %s', (rows, line, message) => {
  const { report } = outcomeOf(rows);
  expect(report).toEqual([expect.stringMatching(`^error ${line} `)]);
  expect(report[0]).toContain(message);
});

test('the check reports the file’s problems, and does not call it unused', () => {
  const { problems } = checkContent(folderWith('/a,/about\n/b,/nowhere'));
  expect(problems.filter(({ file }) => file === 'redirects.csv')).toEqual([
    expect.objectContaining({ severity: 'error', line: 3, field: 'to' }),
  ]);
});
