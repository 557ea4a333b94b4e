import { cpSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileWith } from '../../../engine/testing/content-folder';
import { folderWith } from '../../../server/testing/folder';
import { serveFolder } from '../../../server/testing/serve-folder';
import { buildInto } from '../testing/indexed-site';
import { createSearcher } from './searcher';

jest.setTimeout(60_000);

const file = (name, fields, body = '') => ({ [name]: fileWith(name, fields, body) });
const notes = Array.from({ length: 12 }, (_, n) => file(`pages/note-${n}.md`, {}, `Lantern ${n}.`));
const md5 = 'deadbeef2abc4b2a76b9719d911017ce';
const content = {
  ...Object.assign({}, ...notes),
  ...file(
    'services/moats.md',
    {
      title: 'Moats & "Ditches" <b>',
      description: 'Water around a wall.',
      keywords: ['drawbridge', 'fosse'],
      summary: 'Cardword',
      hero: { lead: 'Wet.', drawing: 'fort', drawingLabels: ['Labelword'] },
      closing: { heading: 'Closingword', actions: [{ label: 'Ask', link: '/contact' }] },
    },
    'It has a drawbridge. Write `<img src=x> &lt; portcullis` for a red team.',
  ),
  ...file('pages/gates.md', {}, '## Barbican\n\nA drawbridge.\n\n## Two\n\nB.\n\n## Three\n\nC.'),
  ...file('pages/aside.md', {}, 'A barbican, in passing.'),
  ...file('pages/services.md', { sections: [{ type: 'services', heading: 'All' }] }),
  ...file('pages/404.md', {}, 'Lostword'),
  ...file(
    'pages/search.md',
    {
      synonyms: [{ words: 'tariff, how dear', means: 'barbican' }],
      // Older content has this field, and must still build.
      urgent: ['besieged, at the walls'],
    },
    'Selfword',
  ),
  ...file(
    'pages/sieges.md',
    {},
    `## Sapping\n\n${'Sapping. '.repeat(20)}A team, red with rust, saw awesome tariffs.`,
  ),
  ...file(
    'pages/heron.md',
    {},
    `At 198.51.100.23:443 or 2001:db8::7 ran 4.7.1. CVE-2099-10431: ${md5}.`,
  ),
  ...file(
    'pages/hosts.md',
    {},
    '198.51.23.100 and 23.100.51.198 ran 7.4.1, 4.7.1.2 and 1.1.1k. CVE-2098-10431, CVE-2099-20555. Seen 203.0.113(dot)7 once or thrice.',
  ),
  ...file('services/mines.md', { title: 'Sapping' }, 'We dig in AWS, to ISO 27001.'),
};

const newFolder = () => join(folderWith({}), 'public');
const site = newFolder();
let url;
const searcherFor = (address) => createSearcher(address, 'en-GB');
const find = (query, limit = 10) => searcherFor(url)(query, limit);
const links = async (query) => (await find(query)).hits.map(({ link }) => link);
const textOf = ({ excerpt }) => excerpt.map(({ text }) => text).join('');

function copyOfSite() {
  const copy = newFolder();
  cpSync(join(site, '..'), join(copy, '..'), { recursive: true });
  return copy;
}

beforeAll(async () => {
  buildInto(site, content);
  ({ url } = await serveFolder(site));
});
afterEach(() => jest.restoreAllMocks());

test('a keyword and a heading each outrank a mention', async () => {
  expect(await links('drawbridge')).toEqual(['/services/moats', '/gates']);
  expect(await links('barbican')).toEqual(['/gates', '/aside']);
});

test('a query that asks two things gets a page for each', async () => {
  expect((await links('sapping tariff')).slice(0, 3)).toContain('/gates');
  expect((await links('moats ditches how dear')).slice(0, 2)).toEqual([
    '/services/moats',
    '/gates',
  ]);
});

test.each(['oortcullis', 'ortcullis', 'oprtcullis'])(
  '%s has its start corrected',
  async (query) => {
    expect(await find(query)).toMatchObject({ corrected: 'portcullis', total: 1 });
  },
);

test('a page found by its keyword alone shows its description', async () => {
  expect(textOf((await find('fosse')).hits[0])).toBe('Water around a wall.');
});

test('markup in a title or a text stays as it was written', async () => {
  const [hit] = (await find('portcullis')).hits;
  expect(hit.title).toBe('Moats & "Ditches" <b>');
  expect(textOf(hit)).toContain('Write <img src=x> &lt; portcullis for');
  expect(hit.excerpt.filter(({ marked }) => marked)).toEqual([
    { text: 'portcullis', marked: true },
  ]);
});

test.each(['PORTCULLIS', 'portc', 'pórtcullis', '“red team”', '"red-team"'])(
  '%s is found',
  async (query) => {
    expect(await links(query)).toEqual(['/services/moats']);
  },
);

test.each([
  'Cardword',
  'Labelword',
  'Closingword',
  'Lostword',
  'Selfword',
  'Blurb',
  'Skip link',
  '"contents list"',
])('%s is not in the index', async (query) => expect(await links(query)).toEqual([]));

test.each(['itinerary', 'portcullis zzz qqq', '"team portcullis"', '27002', '?!', '"', '\\', '🔒'])(
  '%s finds nothing',
  async (query) => {
    expect(await find(query)).toEqual({ total: 0, hits: [] });
  },
);

test('counts every match, and fetches as many as were asked for', async () => {
  const { total, hits } = await find('lantern');
  expect([total, hits.length]).toEqual([12, 10]);
  expect((await find('lantern', 20)).hits).toHaveLength(12);
});

test('a service outranks a page that only mentions it, however often', async () => {
  expect(await links('sapping')).toEqual(['/services/mines', '/sieges']);
});

test('words side by side outrank the same words apart', async () => {
  const withBoth = (await links('red-team')).filter((link) => link !== '/team');
  expect(withBoth).toEqual(['/services/moats', '/sieges']);
});

test('an abbreviation does not find the words that start with it', async () => {
  expect(await links('AWS')).toEqual(['/services/mines']);
});

test.each([
  ['portculis', 'portcullis'],
  ['protcullis', 'portcullis'],
  ['redteam', 'red team'],
  ['"red team" drawbrige', '"red team" drawbridge'],
])('%s is searched for as %s', async (query, corrected) => {
  const found = await find(query);
  expect([found.corrected, found.hits[0].link]).toEqual([corrected, '/services/moats']);
});

test('a word that no page has is left out, and named', async () => {
  const found = await find('what is a portcullis zzz');
  expect(found).toMatchObject({ total: 1, ignored: 'zzz', corrected: undefined });
});

test("a synonym finds the site's own term first, unless it is in quotes", async () => {
  expect(await links('how dear')).toEqual(['/gates', '/aside']);
  expect(await links('tariff')).toEqual(['/gates', '/aside', '/sieges']);
  expect(await links('"tariff"')).toEqual(['/sieges']);
});

test.each([
  ['198.51.100.23', ['/heron']],
  ['198.51.100[.]23', ['/heron']],
  ['"at 198.51.100.23"', ['/heron']],
  ['١٩٨.٥١.١٠٠.٢٣', ['/heron']],
  ['198.51.100.99', []],
  ['198.51.100.2', []],
  ['203.0.113.7', ['/hosts']],
  ['2001:DB8::7', ['/heron']],
  ['2001:db8::8', []],
  ['cve-2099-10431', ['/heron']],
  ['CVE-2099-10432', []],
  ['CVE-2099-1043', []],
  ['20555', ['/hosts']],
  ['v4.7.1', ['/heron']],
  ['4.7', []],
  ['1.1.1k', ['/hosts']],
  ['1.1.1j', []],
  [md5.toUpperCase(), ['/heron']],
  [md5.slice(0, -1), []],
  [md5.replace('2a', '2b'), []],
])('%s is matched whole', async (query, expected) => {
  expect(await links(query)).toEqual(expected);
});

test('an address is marked in its excerpt, and so is a word after it', async () => {
  const [{ excerpt }] = (await find('203.0.113.7 thrice')).hits;
  const marked = excerpt.filter(({ marked }) => marked).map(({ text }) => text);
  expect(marked).toEqual(['203.0.113(dot)7', 'thrice']);
});

test('any one file that fails to load is a failure, not an empty result', async () => {
  const realFetch = fetch;
  const spy = jest.spyOn(globalThis, 'fetch');
  await find('portculis');
  const addresses = spy.mock.calls.map(([to]) => to);
  expect(addresses.length).toBeGreaterThanOrEqual(4);
  for (const broken of addresses) {
    spy.mockImplementation(async (to) =>
      to === broken ? new Response('', { status: 503 }) : realFetch(to),
    );
    await expect(find('portculis')).rejects.toThrow('answered 503');
  }
});

test('a site without an index is a failure, not an empty result', async () => {
  const bare = await serveFolder(folderWith({ 'index.html': '' }));
  await expect(searcherFor(bare.url)('lantern', 10)).rejects.toThrow('answered 404');
});

test('so is a lost connection, and search recovers with it', async () => {
  const search = searcherFor(url);
  await search('?', 10);
  const offline = jest.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('Offline'));
  await expect(search('lantern', 10)).rejects.toThrow('Offline');
  offline.mockRestore();
  expect((await search('lantern', 10)).total).toBe(12);
});

describe('a rebuild', () => {
  test('leaves the index alone when no text changed, unless a part is missing', () => {
    const copy = copyOfSite();
    const contents = join(copy, 'search-index/en.json');
    const before = statSync(contents).mtimeMs;
    buildInto(copy, content);
    expect(statSync(contents).mtimeMs).toBe(before);
    rmSync(contents);
    buildInto(copy, content);
    expect(statSync(contents).size).toBeGreaterThan(0);
  });

  test('leaves nothing of a removed page, and an open tab moves to the new index', async () => {
    const search = searcherFor(url);
    await search('?', 10);
    const copy = copyOfSite();
    buildInto(copy, { ...content, 'pages/gates.md': null });
    const mentions = (folder) => {
      const parts = join(folder, 'search-index/parts');
      return readdirSync(parts).some((name) => readFileSync(join(parts, name)).includes('/gates'));
    };
    expect([mentions(site), mentions(copy)]).toEqual([true, false]);

    const [release, realFetch] = [await serveFolder(copy), fetch];
    jest
      .spyOn(globalThis, 'fetch')
      .mockImplementation((to) => realFetch(`${to}`.replace(url, release.url)));
    expect((await search('barbican', 10)).hits).toMatchObject([{ link: '/aside' }]);
  });
});
