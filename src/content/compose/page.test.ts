import { composeEntry } from '../../engine/compose';
import { createSiteContext } from '../../engine/site-context';
import { loadContent } from '../../engine/read/load';
import { contentFolder, fileWith, type Files } from '../../engine/testing/content-folder';
import { composeFormCopy, composeMailCopy } from '../../features/forms/copy';
import { servicesOf } from '../../features/forms/fields';
import type { Images } from '../images/picture';

const entriesWith = (files: Files = {}) => loadContent(contentFolder(files)).entries;
const file = (name: string, fields: object, body = '') => ({
  [name]: fileWith(name, fields, body),
});

function pageAt(route: string, files: Files, images?: Images) {
  const entries = entriesWith(files);
  const entry = entries.find((each) => each.route === route);
  if (!entry) throw new Error(`No page at ${route}.`);
  return composeEntry(entry, createSiteContext(entries, { images }));
}

const about = (fields: object, body = '', others: Files = {}, images?: Images) =>
  pageAt('/about', { ...file('pages/about.md', fields, body), ...others }, images);

test('a title and a description are enough for a service', () => {
  const page = pageAt(
    '/services/a',
    file('services/a.md', { title: '${company}', description: 'D' }),
  );
  expect(page.hero).toMatchObject({ heading: 'Acme Defence', lead: 'D' });
  expect(page.sections).toEqual([]);
  expect(page.closing).toEqual(createSiteContext(entriesWith()).interface.closing);
  expect(page.chrome.services).toEqual([{ label: 'Acme Defence', link: '/services/a' }]);
});

test('links in fields get their one spelling', () => {
  const actions = [{ label: 'Go', link: '${url}/contact/' }];
  expect(about({ hero: { actions } }).hero.actions).toEqual([{ label: 'Go', link: '/contact' }]);
});

test('listings go by position, then by address, with the unplaced last', () => {
  const services = {
    ...file('services/a.md', {}),
    ...file('services/b.md', { order: 10 }),
    ...file('services/c.md', { order: 9 }),
    ...file('services/d.md', { order: 9 }),
  };
  const { sections } = about({ sections: [{ type: 'services', heading: 'All' }] }, '', services);
  expect(sections).toMatchObject([
    { items: [...'cdba'].map((name) => ({ link: `/services/${name}` })) },
  ]);
});

test('an empty folder’s section is left out', () => {
  expect(about({ sections: [{ type: 'industries', heading: 'All' }] }).sections).toEqual([]);
});

describe('the body', () => {
  const banner = { type: 'emergency', heading: 'Call' };
  test.each([
    ['comes last', [banner], 'Text', ['emergency', 'prose']],
    ['goes where it is placed', [{ type: 'body' }, banner], 'Text', ['prose', 'emergency']],
    ['leaves no gap when empty', [{ type: 'body' }, banner], '', ['emergency']],
  ])('%s', (_, sections, body, types) => {
    expect(about({ sections }, body).sections.map(({ type }) => type)).toEqual(types);
  });
});

test('no anchor repeats another, or one of the layout’s', () => {
  const sections = [{ type: 'text', heading: 'Main', text: '# Main' }];
  expect(about({ sections }).sections).toMatchObject([
    { id: 'main-1', prose: { html: '<h3 id="main-2">Main</h3>' } },
  ]);
});

test('an image uses its facts, or else the address typed', () => {
  const sections = [{ type: 'image', image: '/images/a.png', alt: 'At ${company}' }];
  const facts = { src: '/static/a.png', width: 4, height: 3 };
  expect(about({ sections }, '', {}, new Map([['/images/a.png', facts]])).sections).toMatchObject([
    { image: { ...facts, alt: 'At Acme Defence' } },
  ]);
  expect(about({ sections }).sections).toMatchObject([{ image: { src: '/images/a.png' } }]);
});

test('a page carries only the icons that it shows', () => {
  const items = [{ title: 'T', description: 'D', icon: 'target' }];
  const { icons } = about({ sections: [{ type: 'features', heading: 'H', items }] });
  expect(icons.map(({ name }) => name)).toEqual(['target']);
});

test('the form’s values are its labels, literally', () => {
  const siteContext = createSiteContext(
    entriesWith(file('form.md', { services: ['Digital Forensics & IR'] })),
  );
  expect(servicesOf(composeFormCopy(siteContext))).toEqual([
    { label: 'Digital Forensics & IR', value: 'digital-forensics-&-ir' },
  ]);
});

test('another site address replaces the one in site.md', () => {
  expect(
    composeMailCopy(createSiteContext(entriesWith(), { siteUrl: 'https://b.test/' })),
  ).toMatchObject({
    siteUrl: 'https://b.test',
    inbox: 'hello@acme.test',
    hotlineLink: 'tel:+442071234567',
  });
});

test('a missing settings file is named', () => {
  expect(() => composeMailCopy(createSiteContext(entriesWith({ 'form.md': null })))).toThrow(
    'The form file in content/ is missing',
  );
});
