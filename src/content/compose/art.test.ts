import { checkContent, formatProblems } from '../../check';
import { composeNewsletter } from '../../features/newsletter/compose';
import { folderWith, siteOf, type Pages } from '../../engine/testing/publishing';
import { drawings } from '../drawings';
import type { ArticleData, ViewOf } from './view';

const hero = { image: '/images/a.svg', alt: 'At ${company}' };
const picture = { src: '/images/a.svg', alt: 'At Acme Defence' };

const starts = '2099-01-01';
const pageWith = (file: string, fields: object): Pages => ({
  [file]: { ...(file.startsWith('events/') && { starts }), ...fields },
});

function artAt(route: string, pages: Pages) {
  const { picture, drawing } = siteOf(pages).view(route).hero;
  return picture && !drawing ? picture : { picture, drawing };
}

const lists = [
  ['blog/a', '/blog/a', 'pages/blog'],
  ['careers/a', '/careers/a', 'pages/careers'],
  ['events/a', '/events/a', 'lists/events'],
  ['advisories/a', '/advisories/a', 'lists/advisories'],
  ['case-studies/a', '/case-studies/a', 'lists/case-studies'],
  ['people/a', '/team/a', 'lists/team'],
] as const;

test.each([
  ...lists.map(([file, route]) => [file, route]),
  ['pages/home', '/'],
  ['pages/contact', '/contact'],
  ['pages/404', '/404'],
  ['legal/terms', '/terms'],
  ['services/a', '/services/a'],
  ['industries/a', '/industries/a'],
])('%s opens with its picture, and no drawing', (file, route) => {
  expect(artAt(route, pageWith(file, { hero }))).toEqual(picture);
});

test.each(lists)('%s shares its list’s picture', (file, route, list) => {
  const pages = { ...pageWith(file, {}), [list]: { hero } };
  expect([artAt(route, pages), artAt(route.slice(0, -2), pages)]).toEqual([picture, picture]);
});

test('an entry’s own drawing comes before its list’s picture, and after its own', () => {
  const pages = {
    'lists/events': { hero },
    'events/a': { starts, drawing: 'vault' },
    'events/b': { starts, drawing: 'vault', hero: { ...hero, alt: 'Own' } },
  };
  expect(artAt('/events/a', pages)).toEqual({ drawing: drawings.vault });
  expect(artAt('/events/b', pages)).toEqual({ ...picture, alt: 'Own' });
});

test('a portrait gives way to the person’s own picture, and not to the team’s', () => {
  const portrait = '/images/b.svg';
  const { view } = siteOf({
    'lists/team': { hero },
    'people/a': { portrait },
    'people/b': { portrait, hero },
  });
  const shown = (route: string) => view<ArticleData>(route).featureData.portrait?.src;
  expect([shown('/team/a'), shown('/team/b')]).toEqual([portrait, undefined]);
});

test('the newsletter’s pages open with their picture', () => {
  const { siteContext } = siteOf({ newsletter: { hero } });
  expect(composeNewsletter(siteContext).page.hero.picture).toEqual(picture);
});

test('a card shows its page’s picture where another has a drawing', () => {
  const { sections } = siteOf({
    'pages/a': { sections: [{ type: 'industries', heading: 'All' }] },
    'industries/a': { hero },
    'industries/b': {},
  }).view('/a');
  expect((sections[0] as ViewOf<'industries'>).items).toMatchObject([
    { picture: { ...picture, alt: '' }, art: undefined },
    { picture: undefined, art: drawings.fort.art },
  ]);
});

test.each(['pages/a', 'events/a'])('the check names a missing file or alt text in %s', (file) => {
  const said = (written: object): string =>
    formatProblems(
      checkContent(folderWith(pageWith(file, { hero: written }), { 'images/a.svg': '<svg/>' }))
        .problems,
    );
  expect(said(hero)).not.toContain('hero');
  expect(said({ ...hero, image: '/images/no.png' })).toMatch(/hero, image.*is not a picture/s);
  expect(said({ image: hero.image })).toMatch(/hero, image.*Say what it shows in "alt"/s);
});
