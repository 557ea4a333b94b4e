import { folderWith, type Pages } from '../../engine/testing/publishing';
import { checkContent, formatProblems } from '../../check/index';

const reportOn = (pages: Pages): string => formatProblems(checkContent(folderWith(pages)).problems);

const draft = { draft: 'Yes', tags: ['Soon'] };

test('drafts may link to drafts, and any page to a list that is published', () => {
  expect(
    reportOn({
      'blog/draft': draft,
      'careers/draft': { draft: true, body: '[a](/blog/draft) [b](/blog/tag/soon)' },
      'careers/past': { closingDate: '2025-03-02' },
      'blog/a': { tags: ['Café'], body: '[a](/blog/tag/cafe) [b](/rss.xml) [c](/blog/page/2)' },
      'blog/b': { tags: ['cafe'], body: '[Apply](/careers/past#apply)' },
      'blog/c': { oldAddresses: ['https://acme.test/2019/c.html/', '/blog/tag/retired'] },
    }),
  ).toBe('');
});

test("a mistake in the blog's own page is not echoed by each link to one of its lists", () => {
  const pages = { 'blog/a': { tags: ['Cloud'], body: '[a](/blog/tag/cloud) [b](/blog/nowhere)' } };
  const { problems } = checkContent(folderWith({ ...pages, 'pages/blog': { colour: 'red' } }));
  expect(problems.map(({ file, message }) => `${file} ${message}`)).toEqual([
    expect.stringContaining('blog/a.md "/blog/nowhere" leads to no page'),
    expect.stringContaining('pages/blog.md "colour" is not a field'),
  ]);
});

test.each<[Pages, string]>([
  [{ 'blog/a': draft, 'pages/b': { body: '[a](/blog/a)' } }, 'leads to the draft blog/a.md'],
  [{ 'blog/a': draft, 'pages/b': { body: '[a](/blog/tag/soon)' } }, 'only drafts fill'],
  [{ 'blog/a': { body: '[a](/blog/page/2)' } }, 'leads to no page'],
  [{ 'blog/page': {} }, 'keeps the address /blog/page'],
  [{ 'blog/a': { tags: ['C#'] }, 'blog/b': { tags: ['C++'] } }, '"C++" and "C#" in blog/a.md'],
  [{ 'blog/a': { tags: ['???'] } }, 'gives the tag no address'],
  [{ 'blog/a': { tags: ['x'.repeat(61)] } }, 'can have 60 characters'],
  [{ 'blog/a': { services: ['/about'] } }, 'is not a service'],
  [{ 'blog/a': { date: '03/04/2025' } }, 'ambiguous'],
  [{ 'careers/a': { closingDate: '2025-02-28' } }, 'before the date posted'],
  [{ 'careers/a': { country: 'UK' } }, 'not a country code'],
  [{ 'services/a': { date: '2025-01-01' } }, '"date" is not a field here'],
  [
    { 'pages/a': { oldAddresses: ['/x'] }, 'blog/b': { oldAddresses: ['/X/'] } },
    'blog/b.md also lists',
  ],
  [{ 'pages/404': { oldAddresses: ['/x'] } }, 'Nothing can redirect'],
])('%j is refused: %s', (pages, message) => {
  expect(reportOn(pages)).toContain(message);
});

test.each([
  ['is still the address of', ['/', '/A', '/About/', '/about/index.html']],
  [
    'keeps the address',
    ['/rss.xml', '/api/contact', '/blog/page/9', '/blog/tag/live', '/share/a.jpg'],
  ],
  [
    'cannot be an old address',
    ['old', '//x.test', 'https://x.test/a', '/a?b', '/a/*', '/:a', '/a/../b'],
  ],
])('an old address gets "%s": %j', (message, oldAddresses) => {
  const report = reportOn({ 'pages/a': { oldAddresses }, 'blog/b': { tags: ['Live'] } });
  expect(report.split(message)).toHaveLength(oldAddresses.length + 1);
});
