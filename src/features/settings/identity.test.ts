import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { publicationAt } from '../../engine/publication';
import { siteFiles } from '../../build/post-build/site-files';
import { checkContent, launchProblems } from '../../check';
import { textOf } from '../../content/compose/page';
import { formatProblems } from '../../content/problem';
import { composeMailCopy } from '../forms/copy';
import { confirmationEmail } from '../forms/emails/confirmation';
import { letterOf } from '../forms/emails/letter';
import { enquiry, form, mail } from '../forms/testing/fixtures';
import { composeEntry } from '../../engine/compose';
import { arabic, pair } from '../../engine/testing/bilingual';
import { fileWith, siteWith } from '../../engine/testing/content-folder';
import { folderWith, siteOf } from '../../engine/testing/publishing';

const withSite = (fields: object, files = {}) => ({ 'site.md': siteWith(fields), ...files });
const problemsOf = (fields: object, files = {}) =>
  formatProblems(checkContent(folderWith({}, withSite(fields, files))).problems);

test.each([
  [
    { offices: [{ city: 'A', address: 'B', phone: '020 1' }] },
    'offices, item 1, phone\n  "020 1" is not a phone',
  ],
  [{ verification: { google: '<meta content="a">' } }, 'is not a verification code'],
  [
    { visitorCounter: { script: 'https://a.example;script-src/x.js' } },
    'is not the address of a script',
  ],
  [{ visitorCounter: { script: 'http://a.example/x.js' } }, 'is not the address of a script'],
  [{ securityTxt: { encryption: '/files/key.asc' } }, 'is not a file on this site'],
  [{ logo: '/images/logo.svg' }, 'is not a picture on this site'],
])('%j is refused', (fields, message) => expect(problemsOf(fields)).toContain(message));

test('a figure may have the name of a setting that is no text', () => {
  expect(problemsOf({ figures: [{ name: 'offices', value: '3', claim: 'Offices.' }] })).toBe('');
});

test('verification and the counter are off until they are set', () => {
  const set = {
    verification: { bing: 'B1' },
    visitorCounter: { script: 'https://count.example/c.js' },
  };
  const [off, on] = [{}, set].map((fields) => siteOf({}, withSite(fields)).view('/').head);
  expect(on.meta.filter((tag) => !off.meta.some(({ content }) => content === tag.content))).toEqual(
    [{ name: 'msvalidate.01', content: 'B1' }],
  );
  expect([off.counter, on.counter]).toEqual([
    undefined,
    { src: 'https://count.example/c.js', site: 'acme.test' },
  ]);
});

test('a banner lasts for the whole of its last day', () => {
  const { view } = siteOf({}, withSite({ banner: { text: 'Patch now', until: '2025-07-01' } }));
  const on = (day: string) => view('/', { today: () => day }).chrome.banner;
  expect([on('2025-07-01'), on('2025-07-02')]).toEqual([
    { text: 'Patch now', until: Date.parse('2025-07-01T23:00Z') },
    undefined,
  ]);
});

test('the emails wear the firm’s logo and colours', () => {
  const { siteContext } = siteOf(
    {},
    withSite({ logo: '/images/a.png', colors: { dark: '#221133' } }),
  );
  const { html } = confirmationEmail(
    letterOf({ enquiry }, form, mail),
    composeMailCopy(siteContext),
  );
  expect(html).toMatch(/<img\s+src="https:\/\/acme\.test\/images\/a\.png"/);
  expect(html).toContain('#221133');
  expect(html).not.toMatch(/#0B1418/i);
});

describe('security.txt', () => {
  test('has the owner’s fields, as whole addresses', () => {
    const securityTxt = { encryption: '/files/our key.asc', policy: '/terms', languages: 'en, ar' };
    const { site } = siteOf({}, withSite({ securityTxt })).siteContext;
    expect(siteFiles(site, new Date())['.well-known/security.txt']).toContain(
      'Encryption: https://acme.test/files/our%20key.asc\nPolicy: https://acme.test/terms\nPreferred-Languages: en, ar\n',
    );
  });

  test.each(['.well-known/security.txt', 'robots.txt', 'files/a.pdf'])(
    'a %s in static/ is an error',
    (file) => {
      const folder = folderWith({}, { 'files/a.pdf': '%PDF' });
      const path = join(folder, '..', 'static', file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, '');
      expect(formatProblems(checkContent(folder).problems)).toContain(
        `The build writes its own /${file}`,
      );
    },
  );
});

describe('a file', () => {
  test.each(['a.html', 'a.SVG', 'b/index.htm', 'a.xml', 'a.js'])(
    '%s, which could run, is not published',
    (name) => {
      const content = checkContent(folderWith({}, { [`files/${name}`]: '<script>' }));
      expect(formatProblems(content.problems)).toContain('a browser could run it');
      expect(publicationAt(Date.now(), content).files()).toEqual([]);
    },
  );

  test('that holds a private key stops the build', () => {
    const key = ['-----BEGIN PGP', 'PRIVATE KEY BLOCK-----'].join(' ');
    expect(problemsOf({}, { 'files/key.asc': key })).toMatch(
      /files\/key\.asc:1\n {2}This holds a private key/,
    );
  });

  test('is linked with its type and size', () => {
    const { entries, siteContext } = siteOf({
      'pages/about': { body: '[Terms](</files/our terms.pdf>)' },
    });
    const files = new Map([['/files/our terms.pdf', 1_250_000]]);
    const page = composeEntry(
      entries.find(({ route }) => route === '/about'),
      { ...siteContext, files },
    );
    expect(textOf(page)).toContain('>Terms (PDF, 1.3 MB)</a>');
  });
});

test('the launch check finds the stand-in’s logo, a past year, a missing consent and the pages that Arabic lacks', () => {
  const site = withSite({ copyrightYear: '2019-2024', languages: [arabic] });
  const needed = ['pages/home.md', 'pages/contact.md', 'legal/privacy.md'];
  const files = Object.assign({}, site, ...needed.map((file) => pair(file, fileWith(file))));
  const messagesOf = (changes: object) =>
    formatProblems(
      launchProblems(
        checkContent(folderWith({ 'case-studies/a': {} }, { ...files, ...changes })),
        '2025-01-01',
      ),
    );
  const found = messagesOf(Object.fromEntries(needed.map((file) => [`ar/${file}`, null])));
  for (const words of [
    'The logo is the stand-in’s',
    'is in the past',
    'consent: true',
    '/ar is not on the site',
    '/ar/contact is not on the site',
    '/ar/privacy is not on the site',
  ]) {
    expect(found).toContain(words);
  }
  expect(messagesOf({})).not.toContain('is not on the site');
});
