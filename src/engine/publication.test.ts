import { checkContent } from '../check';
import { formatProblems } from '../content/problem';
import { publicationAt } from './publication';
import { loadContent } from './read/load';
import { fileWith, siteWith } from './testing/content-folder';
import { folderWith, siteOf } from './testing/publishing';

function routesAt(moment: string, pages, files = {}) {
  return publicationAt(Date.parse(moment), loadContent(folderWith(pages, files)))
    .entries()
    .map(({ route }) => route);
}

const problemsOf = (pages, files = {}) =>
  formatProblems(checkContent(folderWith(pages, files)).problems);

test.each([
  [{ date: '2025-07-01' }, undefined, '2025-06-30T23:00Z'],
  [{ date: '2025-07-01' }, 'Asia/Riyadh', '2025-06-30T21:00Z'],
  [{ date: '1 July 2025 9:30' }, undefined, '2025-07-01T08:30Z'],
  [{ date: '2025-07-01', time: '18:00' }, 'Asia/Riyadh', '2025-07-01T15:00Z'],
  [{ date: '2025-07-01T09:00:30-0500' }, 'Asia/Riyadh', '2025-07-01T14:00:30Z'],
  [{ date: '2025-07-01 09:00 UTC' }, undefined, '2025-07-01T09:00Z'],
])('%j in the zone %s is published at %s', (fields, timeZone, moment) => {
  const [pages, files] = [{ 'blog/a': fields }, { 'site.md': siteWith({ timeZone }) }];
  const before = new Date(Date.parse(moment) - 1).toISOString();
  expect(routesAt(before, pages, files)).not.toContain('/blog/a');
  expect(routesAt(moment, pages, files)).toContain('/blog/a');
});

test('of two posts on one day the later comes first, and each keeps its day', () => {
  const { view } = siteOf({
    'blog/a': { date: '2025-03-01 09:00' },
    'blog/b': { date: '2025-03-01T23:30-08:00' },
  });
  expect(view('/blog').featureData.posts).toMatchObject([
    { link: '/blog/b', day: '2025-03-01' },
    { link: '/blog/a', day: '2025-03-01' },
  ]);
});

test('a time or a zone that does not exist is an error', () => {
  expect(problemsOf({ 'blog/a': { date: '2025-03-01 25:00' } })).toContain('"25:00" is not a time');
  expect(problemsOf({}, { 'site.md': siteWith({ timeZone: 'London' }) })).toContain(
    'is not a time zone',
  );
});

describe('a list', () => {
  const own = { 'pages/team': {} };

  test('exists only while it has a published entry', () => {
    const pages = { 'advisories/a': { date: '2025-07-01' }, 'people/b': { draft: true } };
    const lists = (moment: string) =>
      routesAt(moment, pages).filter((route) => /^\/(advisories|team|case-studies)$/.test(route));
    expect([lists('2025-06-01'), lists('2025-08-01')]).toEqual([[], ['/advisories']]);
  });

  test('leaves its address to the owner’s page until then, and needs no file', () => {
    const pages = { ...own, 'pages/about': { body: '[Us](/team)' }, 'people/b': { draft: true } };
    expect(problemsOf(pages)).toBe('');
    expect(problemsOf(own, { 'lists/team.md': null })).toBe('');
    expect(siteOf({ 'people/b': {} }, { 'lists/team.md': null }).view('/team').title).toBe('Team');
    expect(siteOf(pages).entries.filter(({ route }) => route === '/team')).toMatchObject([
      { kind: 'page' },
    ]);
  });

  test.each([
    [{ ...own, 'people/b': {} }, {}, /pages\/team\.md:1\n {2}The list in lists\/team\.md takes/],
    [
      { 'pages/advisories': {}, 'advisories/a': { date: '2099-01-01' } },
      {},
      /Warning: The list in/,
    ],
    [{ 'pages/about': { body: '[Us](/team)' } }, {}, /"\/team" leads to no page/],
    [
      { 'pages/about': { body: '[Us](/team)' }, 'people/b': { draft: true } },
      {},
      /only drafts fill/,
    ],
    [
      { 'pages/about': { sections: [{ type: 'entries', heading: 'Us', from: '/teams' }] } },
      {},
      /Did you mean "\/team"/,
    ],
  ])('is checked (%#)', (pages, files, message) =>
    expect(problemsOf(pages, files)).toMatch(message),
  );
});

test.each([
  ['2025-01-01', true],
  ['2098-01-01', true],
  ['2099-01-01', false],
])('a post of %s that links to one of 2099 is refused: %s', (date, isRefused) => {
  const pages = { 'blog/a': { date, body: '[Soon](/blog/b)' }, 'blog/b': { date: '2099-01-01' } };
  expect(problemsOf(pages).includes('not published until later')).toBe(isRefused);
});

describe('authors', () => {
  const post = (author: string) =>
    fileWith('blog/a.md', { author: 'X' }).replace('author: X', author);

  test.each([
    ['author: [Ada King, "Byron, George"]', ['Ada King', 'Byron, George']],
    ['author:\n  - ada\n  - Babbage', ['Ada King', 'Babbage']],
    ['author: ada king\nauthors: Babbage', ['Ada King', 'Babbage']],
    ['author: Ada King, CISSP', ['Ada King, CISSP']],
  ])('%j names %j', (author, names) => {
    const { view } = siteOf({ 'people/ada': { title: 'Ada King' } }, { 'blog/a.md': post(author) });
    const [{ links }] = view('/blog/a').featureData.facts;
    expect(links).toEqual(
      names.map((label) => ({ label, link: label === 'Ada King' ? '/team/ada' : undefined })),
    );
    const writing = view('/team/ada')
      .sections.flatMap(({ items }) => items)
      .map(({ link }) => link);
    expect(writing).toEqual(names.includes('Ada King') ? ['/blog/a'] : []);
  });
});

test('a case study shows on its own service’s page and no other, unless the page places the list', () => {
  const placed = { type: 'entries', heading: 'All', from: '/case-studies', count: 1 };
  const { view } = siteOf({
    'services/a': {},
    'services/b': {},
    'services/c': { sections: [placed] },
    'case-studies/old': { services: ['/services/a', '/services/c'], date: '2024-01-01' },
    'case-studies/new': { date: '2025-01-01' },
    'case-studies/soon': { services: ['/services/a'], date: '2099-01-01' },
  });
  const shownOn = (route: string) =>
    view(route).sections.flatMap(({ items }) => items.map(({ link }) => link));
  expect(['a', 'b', 'c'].map((name) => shownOn(`/services/${name}`))).toEqual([
    ['/case-studies/old'],
    [],
    ['/case-studies/new'],
  ]);
});
