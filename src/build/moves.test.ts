import { servicesOf } from '../features/forms/fields';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkContent, formatProblems } from '../check';
import type { PageView } from '../content/compose/view';
import { bilingualFolder, drillFile, pair } from '../engine/testing/bilingual';
import { contentFolder, fileWith, type Files } from '../engine/testing/content-folder';
import { folderWith, type Pages } from '../engine/testing/publishing';
import { recommend } from '../features/scope/recommend';
import type { ScopeWords } from '../features/scope/schema';
import { rehearse } from './testing/rehearse';

type Site = ReturnType<typeof rehearse>;

const viewAt = ({ pages }: Site, route: string): PageView | undefined =>
  pages.find(({ view }) => view.route === route)?.view;

const linksAt = (site: Site, route: string): string[] =>
  [...JSON.stringify(viewAt(site, route)?.sections).matchAll(/href=\\"([^\\]*)/g)].map(
    ([, link]) => link!,
  );

const redirectsOf = ({ redirects }: Site): Record<string, string> =>
  Object.fromEntries(redirects.map(({ from, to }) => [from, to]));

const page = (file: string, fields: object = {}, body = ''): Files => ({
  [file]: fileWith(file, fields, body),
});

const translated = (file: string, fields: object = {}, body = ''): Files =>
  pair(file, fileWith(file, fields, body));

const errorsIn = (pages: Pages): string =>
  formatProblems(
    checkContent(folderWith(pages)).problems.filter(({ severity }) => severity === 'error'),
  );

const spellings = [
  '/services/drill',
  '/services/drill/?a=1#steps',
  '${url}/services/drill#steps',
  'https://www.acme.test/Services/Drill',
  '/ar/services/drill',
];
const linking = translated('pages/notes.md', {}, spellings.map((to) => `[It](${to})`).join(' '));

describe('a renamed page', () => {
  const renamed = (name: string, oldAddresses: string[], more: Files = {}): string =>
    bilingualFolder({
      [drillFile]: null,
      ...page(`services/${name}.md`, { title: 'Drill', oldAddresses }, '## Steps'),
      ...linking,
      ...more,
    });

  test.each([
    ['once', 'new', ['/services/drill']],
    ['twice', 'new', ['/services/drill', '/services/between']],
    ['and back', 'drill', ['/services/drill', '/services/between']],
  ])('%s, keeps its links and its translation', (_, name, oldAddresses) => {
    const typed = name === 'drill' ? 'between' : 'drill';
    const body = spellings.map((to) => `[It](${to.replace(/drill/i, typed)})`).join(' ');
    const folder = renamed(name, oldAddresses, translated('pages/notes.md', {}, body));
    const [site, to] = [rehearse(folder), `/services/${name}`];

    const links = [to, `${to}?a=1#steps`, `${to}#steps`, to];
    expect(linksAt(site, '/notes')).toEqual([...links, `/ar${to}`]);
    expect(linksAt(site, '/ar/notes')).toEqual([...links, to].map((link) => `/ar${link}`));
    expect(viewAt(site, `/ar${to}`)?.title).toBe('تمرين');
    const left = oldAddresses.filter((old) => old !== to);
    expect(redirectsOf(site)).toEqual({
      ...Object.fromEntries(left.flatMap((old) => ['', '/ar'].map((ar) => [ar + old, ar + to]))),
      '/sitemap.xml': '/sitemap-index.xml',
    });
    const report = formatProblems(checkContent(folder).problems);
    expect(report).not.toMatch(/notes\.md|is not used/);
  });

  test('leads an old Arabic address to the Arabic page, or to the English if there is none', () => {
    const terms = page('pages/other.md', { oldAddresses: ['/آخر', '/ar/other-name'] });
    const old = ['/services/drill', '/ar/old-name', '/ar/قديم', '/خدمات/تمرين', '/café'];
    expect(redirectsOf(rehearse(renamed('new', old, terms)))).toMatchObject({
      '/ar/old-name': '/ar/services/new',
      '/ar/قديم': '/ar/services/new',
      '/خدمات/تمرين': '/ar/services/new',
      '/café': '/services/new',
      '/آخر': '/other',
      '/ar/other-name': '/other',
    });
  });

  test('cannot take the address of a translation', () => {
    const folder = renamed('new', ['/services/drill', '/ar/about']);
    expect(formatProblems(checkContent(folder).problems)).toContain(
      '"/ar/about" is still the address of a translation of pages/about.md',
    );
  });

  test('takes the translation under its new name first', () => {
    const file = 'services/new.md';
    const english = fileWith(file, { oldAddresses: ['/services/drill'] }, '## Steps');
    const folder = renamed('new', [], pair(file, english, { title: 'جديد' }));
    expect(viewAt(rehearse(folder), '/ar/services/new')?.title).toBe('جديد');
    expect(checkContent(folder).problems).toContainEqual(
      expect.objectContaining({
        file: `ar/${drillFile}`,
        message: expect.stringMatching(/not used/),
      }),
    );
  });

  test('has its translation checked under the old name', () => {
    const old = pair(drillFile, fileWith(drillFile, {}, '## Steps'), {}, '## [خطوات](/nowhere)');
    const folder = renamed('new', ['/services/drill'], { ...old, [drillFile]: null });
    expect(formatProblems(checkContent(folder).problems)).toContain('"/nowhere" leads to no page');
  });

  test.each<[Pages, string]>([
    [{ 'pages/b': { body: '[a](/x#nowhere)' } }, 'leads to no heading'],
    [{ 'pages/b': { body: '[a](/never)' } }, 'leads to no page'],
    [{ 'blog/b': { services: ['/x'] } }, 'is not a service'],
    [{ 'blog/c': { draft: true, oldAddresses: ['/c'] }, 'pages/b': { body: '[a](/c)' } }, 'draft'],
  ])('still has %j refused: %s', (pages, message) => {
    expect(errorsIn({ 'pages/a': { oldAddresses: ['/x'] }, ...pages })).toContain(message);
  });
});

test.each([
  ['renamed', { 'services/new': { title: 'New', oldAddresses: ['/services/old'] } }, true],
  ['retired', { 'services/new': {}, 'services/old': { retiredTo: '/services/new' } }, false],
])('the lists that name a %s service', (_, pages, isListed) => {
  const names = { date: '2020-01-01', services: ['/services/old'] };
  const site = rehearse(folderWith({ ...pages, 'blog/a': names, 'case-studies/a': names }));
  const shows = (route: string, other: string): boolean => {
    const { sections, featureData } = viewAt(site, route)!;
    return JSON.stringify([sections, featureData]).includes(`"${other}"`);
  };
  expect(shows('/blog/a', '/services/new')).toBe(isListed);
  expect(shows('/case-studies/a', '/services/new')).toBe(isListed);
  expect(shows('/services/new', '/case-studies/a')).toBe(isListed);
});

describe('a retired page', () => {
  test.each([
    ['/about', '/about', '/ar/about'],
    ['${url}/terms/', '/terms', '/terms'],
    ['/was-retired', '/about', '/ar/about'],
  ])('that leads to %s is gone, and its addresses lead on', (retiredTo, to, inArabic) => {
    const site = rehearse(
      bilingualFolder({
        ...translated(drillFile, { retiredTo, oldAddresses: ['/first'] }, '[Dead](/nowhere)'),
        ...page('pages/retired.md', { retiredTo: '/about', oldAddresses: ['/was-retired'] }),
        ...linking,
      }),
    );
    expect(linksAt(site, '/notes')).toEqual([to, `${to}?a=1`, to, to, inArabic]);
    expect(linksAt(site, '/ar/notes')[0]).toBe(inArabic);
    expect(redirectsOf(site)).toMatchObject({
      ...{ '/services/drill': to, '/first': to },
      ...{ '/ar/services/drill': inArabic, '/ar/first': inArabic },
    });
    expect(JSON.stringify([site.pages, site.server, site.feeds])).not.toContain('services/drill');
  });

  test.each([{ draft: true }, { date: '2099-01-01' }])('with %j leaves no trace', (held) => {
    const secret = { 'blog/secret': { ...held, retiredTo: '/about', oldAddresses: ['/secret'] } };
    expect(JSON.stringify(rehearse(folderWith(secret)))).not.toContain('secret');
    expect(errorsIn({ ...secret, 'pages/a': { body: '[a](/secret)' } })).toContain('unpublished');
  });

  test.each<[string, Pages, string]>([
    ['/nowhere', {}, 'not a page that visitors can be sent to'],
    ['/404', {}, 'not a page that visitors can be sent to'],
    ['https://other.test/a', {}, 'not a page of this site'],
    ['/about#main', {}, 'with no ? or #'],
    ['/blog/b', { 'blog/b': { draft: true } }, 'is not public'],
    ['/blog/b', { 'blog/b': { draft: true, retiredTo: '/about' } }, 'is not public'],
    ['/a', {}, 'to itself'],
    ['/was-a', {}, 'to itself'],
    ['/b', { 'pages/b': { retiredTo: '/was-a' } }, 'in a circle, from /a to /b to /a'],
    ['/', { 'legal/privacy': { retiredTo: '/' } }, 'one of the main pages'],
    ['/', { 'pages/contact': { retiredTo: '/' } }, '"retiredTo" is not a field'],
  ])('that leads to %s, with %j, is refused: %s', (retiredTo, pages, message) => {
    const own = { retiredTo, oldAddresses: ['/was-a'] };
    expect(errorsIn({ 'pages/a': own, ...pages })).toContain(message);
  });
});

describe('in the example firm’s content', () => {
  /** A copy in which one service's file has one more field. */
  function copyWith(name: string, field: string): [folder: string, file: string] {
    const folder = join(dirname(contentFolder()), 'copy', 'content');
    cpSync('example/content', folder, { recursive: true });
    const file = join(folder, 'services', `${name}.md`);
    writeFileSync(file, readFileSync(file, 'utf8').replace('---\n', `---\n${field}\n`));
    return [folder, file];
  }
  const services = [
    ['compliance', 'compliance-audits'],
    ['digital-forensics', 'digital-forensics-&-ir'],
    ['penetration-testing', 'penetration-testing'],
    ['red-team', 'red-team-operations'],
    ['social-engineering', 'social-engineering-testing'],
  ];

  test.each(services)('one line retires %s', (name, option) => {
    const site = rehearse(copyWith(name, 'retiredTo: /services')[0]);
    expect(JSON.stringify([site.pages, site.server, site.feeds])).not.toContain(
      `/services/${name}`,
    );
    const offered = servicesOf(site.server.form).map(({ value }) => value);
    expect(services.filter(([, each]) => !offered.includes(each!))).toEqual([[name, option]]);

    const tool = viewAt(site, '/scope')?.featureData as unknown as ScopeWords;
    expect(tool.services.map(({ link }) => link)).not.toContain('/services');
    const goals = tool.questions[0]!.options;
    expect(goals.some(({ urgent }) => urgent)).toBe(true);
    for (const { key } of goals.filter(({ urgent }) => !urgent)) {
      expect(recommend(tool, new Map([[key, '']]), 'en')).toBeDefined();
    }
  });

  test('a rename changes no warning, and the form still opens with that service', () => {
    const name = 'digital-forensics';
    const [folder, file] = copyWith(name, `oldAddresses: [/services/${name}]`);
    const before = checkContent(folder).problems.length;
    renameSync(file, join(dirname(file), 'response.md'));
    expect(checkContent(folder).problems).toHaveLength(before);
    const site = rehearse(folder);
    expect(JSON.stringify([site.pages, site.server])).not.toContain(`/services/${name}`);
    expect(JSON.stringify(viewAt(site, '/services/response'))).toContain(`?service=${name}`);
  });
});
