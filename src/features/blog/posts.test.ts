import fc from 'fast-check';
import { dayInWords } from '../../content/language/dates';
import { siteOf, thingsIn } from '../../engine/testing/publishing';
import { fill } from '../../lib/fill';
import { textOf } from '../../content/compose/page';
import { listRoute, listPagesOf } from './list-pages';
import type { PostData, PostListData } from './view';

const { entries, view } = siteOf({
  'services/red-team': { title: 'Red Team Operations' },
  'services/audit': { title: 'Audit' },
  'services/other': {},
  'blog/new': {
    title: 'A </script> title',
    date: '2025-03-01T23:30:00-08:00',
    author: 'Rana',
    tags: ['Red team'],
    body: `[An audit](/services/audit/) ${'word '.repeat(660)}\n\n<!-- ${'note '.repeat(660)} -->`,
  },
  'blog/middle': {
    date: '2025-02-01',
    tags: ['red-team', 'Red Team'],
    services: ['/services/other/'],
  },
  'blog/old': { date: '2025-01-01', tags: ['RED TEAM'] },
  'blog/code': {
    date: '2024-01-01',
    body: ['py', 'constructor', '']
      .map((name) => `\`\`\`${name}\nif a: "<b>\${company}"\n\`\`\``)
      .join('\n'),
  },
});

test('a post shows the day as typed, its author, its length and its tags', () => {
  const post = view<PostData>('/blog/new');
  expect(post.featureData.facts.map(({ value, links }) => value ?? links)).toEqual([
    [{ label: 'Rana' }],
    '1 March 2025',
    '3 min',
    [{ label: 'Red team', link: '/blog/tag/red-team' }],
  ]);
  expect(thingsIn(post).at(-1)).toMatchObject({
    '@type': 'BlogPosting',
    headline: 'A </script> title',
    datePublished: '2025-03-01',
    image: 'https://acme.test/share/blog/new.jpg',
  });
  expect(post.head.meta.filter(({ property }) => property === 'og:type')).toEqual([
    { property: 'og:type', content: 'article' },
  ]);
});

test.each([
  ['/blog/new', ['/services/audit', '/services/red-team']],
  ['/blog/middle', ['/services/other']],
  ['/blog/code', []],
])('the services related to %s are %j', (route, links) => {
  const items = view(route).sections.flatMap((each) => (each.type === 'links' ? each.items : []));
  expect(items.map(({ link }) => link)).toEqual(links);
});

test('code is coloured if its language is known, and is always text', () => {
  const html = textOf(view('/blog/code'));
  expect(html.match(/<span class="hljs-keyword">if<\/span>/g)).toHaveLength(1);
  expect(html.match(/\$\{company\}/g)).toHaveLength(3);
  expect(html).not.toContain('<b>');
});

test('each list page has its own address, title, description and posts', () => {
  const posts = entries.filter((entry) => entry.kind === 'post');
  const pages = listPagesOf(posts, 2).map((generated) => {
    const { head, featureData: list } = view<PostListData>('/blog', { generated });
    const steps = [list.paging?.newer?.link, list.paging?.older?.link];
    const names = list.posts.map(({ link }) => link.slice(6));
    return [
      head.links[0]?.href,
      head.title.split(' | ')[0],
      head.meta[0]?.content,
      `${names}`,
      `${steps}`,
    ];
  });
  const tag = '/blog/tag/red-team';
  expect(pages).toEqual([
    ['https://acme.test/blog', 'Insights', 'All notes.', 'new,middle', ',/blog/page/2'],
    ['https://acme.test/blog/page/2', 'Insights 2', '2: All notes.', 'old,code', '/blog,'],
    [
      `https://acme.test${tag}`,
      'On Red team',
      'Notes on Red team.',
      'new,middle',
      `,${tag}/page/2`,
    ],
    [`https://acme.test${tag}/page/2`, 'On Red team 2', '2: Notes on Red team.', 'old', `${tag},`],
  ]);
});

test('whatever the tags, no two lists share an address and each post is listed once', () => {
  const tags = fc.array(fc.constantFrom('page', 'Page 2', '2', 'tag', 'é', 'E', 'page/2'));
  const property = fc.property(fc.array(tags), fc.integer({ min: 1, max: 4 }), (all, perPage) => {
    const posts = all.map(
      (own, at) => ({ route: `/blog/${at}`, record: { date: '2025-01-01', tags: own } }) as Post,
    );
    const generatedPages = listPagesOf(posts, perPage);
    const routes = [
      ...generatedPages.map(({ base, page }) => listRoute(base, page)),
      ...posts.map(({ route }) => route),
    ];
    expect(new Set(routes).size).toBe(routes.length);
    const listed = generatedPages
      .filter(({ tag }) => !tag)
      .flatMap((generated) => generated.listed);
    expect(listed.sort()).toEqual(posts.map(({ route }) => route).sort());
    for (const generated of generatedPages)
      expect(generated.listed.length).toBeLessThanOrEqual(perPage);
  });
  fc.assert(property, { seed: 7 });
});

test('a phrase takes its parts as text, and a day is written out', () => {
  expect(fill('{title} {page} {constructor}', { title: '$& {page}', page: 2 })).toBe(
    '$& {page} 2 {constructor}',
  );
  expect(dayInWords('2024-12-31')).toBe('31 December 2024');
});
