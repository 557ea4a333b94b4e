import Parser from 'rss-parser';
import { movesIn } from './moves';
import { siteOf, type Pages } from './testing/publishing';
import { composeFeeds } from './feed';

function readFeed(pages: Pages, address = '/rss.xml') {
  const { entries, siteContext, view } = siteOf(pages);
  const built = entries.filter((entry) => entry.route);
  return new Parser().parseString(
    composeFeeds(
      entries,
      built.map(({ route }) => view(route)),
      siteContext,
    )[address],
  );
}

test('with only a draft, the feed parses and is empty', async () => {
  expect(await readFeed({ 'blog/a': { draft: true } })).toMatchObject({
    title: 'Insights | Acme Defence',
    link: 'https://acme.test/blog',
    feedUrl: 'https://acme.test/rss.xml',
    items: [],
  });
});

test('a reader gets the whole text, with its words as typed and its links absolute', async () => {
  const title = 'AT&T &amp; <b> ]]> ]]>';
  const { items } = await readFeed({
    'blog/older': { date: '2024-01-01' },
    'blog/قصة': {
      title,
      description: 'a < b ]]> ]]>',
      author: 'R&D',
      tags: ['Q&A'],
      image: '/images/a.png',
      alt: ']]> ]]>',
      body: '[a](/about) [b](#end) `href="/code"` ]]> ]]>\n\n## End',
    },
  });
  const link = `https://acme.test${encodeURI('/blog/قصة')}`;
  expect(items.map((item) => item.link)).toEqual([link, 'https://acme.test/blog/older']);
  expect(items[0]).toMatchObject({
    title,
    guid: link,
    creator: 'R&D',
    categories: ['Q&A'],
    contentSnippet: 'a < b ]]> ]]>',
    isoDate: '2025-03-01T12:00:00.000Z',
  });
  expect(items[0]?.['content:encoded']).toBe(
    '<img src="https://acme.test/images/a.png" alt="]]&gt; ]]&gt;">' +
      `<p><a href="https://acme.test/about">a</a> <a href="${link}#end">b</a> ` +
      '<code>href="/code"</code> ]]&gt; ]]&gt;</p>\n<h2 id="end">End</h2>',
  );
});

test('advisories have a feed of their own, which leads with what is affected', async () => {
  const affected = [{ product: 'Gate <b>', versions: '1.0', fixed: '1.1' }];
  const pages = { 'advisories/a': { date: '2025-07-01 09:30', cves: ['CVE-2025-0001'], affected } };
  expect((await readFeed(pages)).items).toEqual([]);
  expect((await readFeed(pages, '/advisories/rss.xml')).items).toMatchObject([
    {
      link: 'https://acme.test/advisories/a',
      isoDate: '2025-07-01T08:30:00.000Z',
      categories: ['CVE-2025-0001'],
      'content:encoded': expect.stringMatching(/CVE-2025-0001.*Gate &lt;b&gt; 1\.0 .* 1\.1/),
    },
  ]);
});

test("old addresses redirect in one spelling, and a draft's do not", () => {
  const { entries } = siteOf({
    'services/new': { oldAddresses: ['${url}/services/caf%C3%A9/'] },
    'blog/soon': { draft: true, oldAddresses: ['/soon'] },
  });
  expect(movesIn(entries)).toMatchObject([{ from: '/services/café', to: '/services/new' }]);
});
