import { rehearse } from '../../build/testing/rehearse';
import { checkContent } from '../../check';
import { fieldsFor } from '../../cms/config/fields';
import type { PageView, ViewOf } from '../../content/compose/view';
import { bilingualFolder, drillFile, pair } from '../../engine/testing/bilingual';
import { fileWith } from '../../engine/testing/content-folder';
import { folderWith, thingsIn, type Pages } from '../../engine/testing/publishing';

const family: Pages = {
  'services/tests': { title: 'Tests' },
  'services/cloud': { title: 'Cloud', parent: '/services/tests' },
  'services/aws': { title: 'AWS', parent: '/services/cloud' },
  interface: { header: { links: [{ label: 'Services', link: '/services' }] } },
  'pages/services': { title: 'Services', sections: [{ type: 'services', heading: 'All' }] },
};

function built(folder: string): (route: string) => PageView {
  const { pages } = rehearse(folder);
  return (route) => pages.find(({ view }) => view.route === route)!.view;
}
const siteWith = (changes: Pages = {}) => built(folderWith({ ...family, ...changes }));
const linksOf = (items: { link: string }[] = []): string[] => items.map(({ link }) => link);
const listedOn = ({ sections }: PageView): string[][] =>
  sections.map((section) => linksOf((section as ViewOf<'links'>).items));

test('a sub-service names each service above it, for visitors and for search engines', () => {
  const page = siteWith()('/services/aws');
  expect(linksOf(page.hero.ancestors)).toEqual(['/services/tests', '/services/cloud']);
  expect(thingsIn(page)[0]!.itemListElement).toMatchObject(
    ['Acme Defence', 'Services', 'Tests', 'Cloud', 'AWS'].map((name, index) => ({
      name,
      position: index + 1,
    })),
  );
});

test('a parent leads to its children, and only once if its writer lists them', () => {
  const own = { type: 'links', heading: 'More', items: [{ label: 'A', link: '/services/aws' }] };
  const view = siteWith({ 'services/cloud': { ...family['services/cloud'], sections: [own] } });
  expect(listedOn(view('/services/tests'))).toEqual([['/services/cloud']]);
  expect(listedOn(view('/services/cloud'))).toEqual([['/services/aws']]);
  expect(listedOn(view('/services/aws'))).toEqual([]);
});

test('lists show the main services, and a detailed card has its children', () => {
  const { chrome, sections } = siteWith()('/services');
  expect(linksOf(chrome.services)).toEqual(['/services/tests']);
  expect(sections).toMatchObject([
    { layout: 'detailed', items: [{ subServices: [{ label: 'Cloud', link: '/services/cloud' }] }] },
  ]);
});

test('a sub-service chooses the nearest option of the contact form', () => {
  const closing = { heading: 'Ask', actions: [{ label: 'Ask', link: '/contact' }] };
  const view = siteWith({
    'services/option': {},
    'services/aws': { parent: '/services/option', closing },
  });
  expect(linksOf(view('/services/aws').closing?.actions)).toEqual(['/contact?service=option']);
});

test('children follow a renamed parent', () => {
  const view = siteWith({
    'services/tests': { oldAddresses: ['/services/old'] },
    'services/cloud': { parent: '/services/old/' },
  });
  expect(linksOf(view('/services/cloud').hero.ancestors)).toEqual(['/services/tests']);
});

test('the children of a retired parent become main services', () => {
  const view = siteWith({ 'services/tests': { retiredTo: '/services/aws' } });
  expect(view('/services/cloud').hero.ancestors).toEqual([]);
  expect(linksOf(view('/services').chrome.services)).toEqual(['/services/cloud']);
});

test('a draft may sit under a draft, and no parent leads to either', () => {
  const view = siteWith({
    'services/cloud': { parent: '/services/tests', draft: true },
    'services/aws': { parent: '/services/cloud', draft: true },
  });
  expect(listedOn(view('/services/tests'))).toEqual([]);
});

test('a translation leads to its parent in its own language', () => {
  const view = built(
    bilingualFolder(pair('services/a.md', fileWith(drillFile, { parent: '/services/drill' }))),
  );
  expect(view('/ar/services/a').hero.ancestors).toEqual([
    { label: 'تمرين', link: '/ar/services/drill' },
  ]);
  expect(listedOn(view('/ar/services/drill'))[0]).toEqual(['/ar/services/a']);
});

describe('the check', () => {
  const said = (changes: Pages): string[] =>
    checkContent(folderWith({ ...family, 'services/soon': { draft: true }, ...changes }))
      .problems.filter(({ severity }) => severity === 'error')
      .map(({ file, field, message }) => `${file} ${field}: ${message}`);

  test.each([
    ['/services/clod', 'is not a service. Did you mean "/services/cloud"?'],
    ['/about', 'is not a service. Choose one such as /services/cloud.'],
    ['https://other.test', 'is not a service.'],
    ['/services/aws', 'cannot sit under itself'],
    ['/services/soon', 'is a draft'],
  ])('refuses the parent %s', (parent, message) => {
    expect(said({ 'services/aws': { parent } })).toEqual([expect.stringContaining(message)]);
  });

  test('reports a loop on the services in it, and not on those below', () => {
    expect(said({ 'services/tests': { parent: '/services/cloud' } })).toEqual([
      expect.stringMatching(/cloud.md parent: .*cloud under \S+tests under \S+cloud\./),
      expect.stringMatching(/tests.md parent: This makes a loop/),
    ]);
  });
});

test('the editor offers the services as parents', () => {
  expect(fieldsFor('services/a.md', 'UTC')).toContainEqual(
    expect.objectContaining({ name: 'parent', widget: 'site-picker', choices: 'services' }),
  );
});
