import { readdirSync } from 'node:fs';
import { fieldsFor } from '../cms/config/fields';
import { composeFeeds } from '../engine/feed';
import { isFixedPage, neededFiles } from '../engine/kinds';
import { folderWith, siteOf, type Pages } from '../engine/testing/publishing';
import { checkContent, formatProblems } from '.';

const said = (pages: Pages) => formatProblems(checkContent(folderWith(pages)).problems);
const routesOf = (pages: Pages) => siteOf(pages).entries.map(({ route }) => route);

describe('a draft', () => {
  test('is in no list, and cannot be linked to', () => {
    const pages = { 'services/a': { draft: true }, 'services/b': {} };
    expect(siteOf(pages).view('/about').chrome.services).toMatchObject([{ link: '/services/b' }]);
    expect(said({ ...pages, 'pages/c': { body: '[a](/services/a)' } })).toContain(
      'leads to the draft services/a.md',
    );
  });

  test.each(['pages/home', 'pages/404', 'legal/privacy'])('is refused on %s', (name) => {
    expect(said({ [name]: { draft: true } })).toContain('cannot be a draft');
  });

  test('is refused on exactly the pages in src/pages', () => {
    const routes = readdirSync('src/pages').map((name) => `/${name.replace(/(index)?\.tsx$/, '')}`);
    const fixed = neededFiles.filter(isFixedPage).map(({ route }) => route);
    expect(fixed.sort()).toEqual(routes.sort());
  });

  test('is offered by the editor only where it is allowed', () => {
    const isOffered = (file: string) => fieldsFor(file, 'UTC').some(({ name }) => name === 'draft');
    const files = ['pages/about.md', 'pages/offer.md', 'lists/team.md'];
    expect(files.map(isOffered)).toEqual([false, true, true]);
  });

  test('list holds its entries back', () => {
    expect(routesOf({ 'people/a': {} })).toEqual(expect.arrayContaining(['/team', '/team/a']));
    const pages = { 'people/a': {}, 'lists/team': { draft: true } };
    expect(routesOf(pages).filter((route) => route.startsWith('/team'))).toEqual([]);
    expect(said({ ...pages, 'pages/b': { body: '[a](/team/a)' } })).toContain(
      'in a list that is a draft',
    );
  });
});

describe('noindex', () => {
  test('asks not to be indexed, gives no address for the sitemap, and can still be shared', () => {
    const { meta, links } = siteOf({ 'pages/a': { noindex: true } }).view('/a').head;
    expect(meta).toContainEqual({ name: 'robots', content: 'noindex' });
    expect(meta.map(({ property }) => property)).toContain('og:image');
    expect(links.map(({ rel }) => rel)).not.toContain('canonical');
  });

  test('keeps a post out of the feed', () => {
    const { entries, siteContext, view } = siteOf({ 'blog/a': { noindex: true }, 'blog/b': {} });
    const views = [view<undefined>('/blog/a'), view<undefined>('/blog/b')];
    const [feed] = Object.values(composeFeeds(entries, views, siteContext));
    expect([feed!.includes('/blog/a'), feed!.includes('/blog/b')]).toEqual([false, true]);
  });
});

describe('seoTitle', () => {
  test('is the whole title of the tab, and leaves the heading alone', () => {
    const { head, hero } = siteOf({
      'pages/a': { title: 'Offer', seoTitle: 'Tests by ${company}' },
    }).view('/a');
    expect([head.title, hero.heading]).toEqual(['Tests by Acme Defence', 'Offer']);
  });

  test('is measured in place of the title', () => {
    const long = 'Long '.repeat(13).trim();
    expect(said({ 'pages/a': { seoTitle: long } })).toContain('64 characters long');
    expect(said({ 'pages/a': { title: long, seoTitle: 'Short' } })).not.toContain(
      'characters long',
    );
  });
});

test('a share image must be a picture on the site', () => {
  expect(said({ 'pages/a': { shareImage: '/images/no.png' } })).toContain('is not a picture');
});
