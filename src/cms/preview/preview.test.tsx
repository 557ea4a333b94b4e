import { renderToStaticMarkup } from 'react-dom/server';
import { describeField, type SpecOf } from '../../content/schema/describe';
import { anySection } from '../../content/schema/sections';
import { folders } from '../../engine/kinds';
import { loadContent } from '../../engine/read/load';
import { contentFolder, fileWith, siteWith } from '../../engine/testing/content-folder';
import type { Data } from '../../lib/records';
import { fixedFiles } from '../files';
import { draftOf } from '../form/draft';
import { SitePreview } from './SitePreview';

const industry = 'industries/law.md';
const saved = loadContent(
  contentFolder({
    [industry]: fileWith(industry),
    'people/rana.md': fileWith('people/rana.md'),
    'site.md': siteWith({ offices: [{ city: 'Leeds', address: '1 High Street' }] }),
  }),
).contentFiles;
const { variants } = describeField(anySection) as SpecOf<'variants'>;

function drawn(file: string, values: Data): string {
  const site = { contentFiles: saved, files: [], texts: new Map() };
  const draft = draftOf({ file, values, isNew: true }, site, 'Europe/London');
  return renderToStaticMarkup(<SitePreview unsaved={draft} saved={saved} />);
}

test.each(Object.keys(variants))('a %s section is drawn as soon as it is added', (type) => {
  const sections = (...list: object[]): number =>
    drawn('services/new.md', { sections: list, body: type === 'body' ? 'Words' : '' }).length;
  expect(sections({ type, heading: 'Half done', items: [{}], from: '/team' })).toBeGreaterThan(
    sections(),
  );
  expect(sections({ type })).toBeGreaterThanOrEqual(sections());
});

test('an empty field shows its label, beside what has been typed', () => {
  const html = drawn('services/new.md', {
    sections: [{ type: 'steps', items: [{ title: 'By ${company}' }] }],
  });
  expect(html).toContain('By Acme Defence');
  expect(html).toContain('[Heading]');
});

test.each([...fixedFiles, ...[...folders.keys()].map((folder) => `${folder}/new.md`)])(
  '%s is drawn with every field cleared',
  (file) => {
    expect(drawn(file, {})).toMatch(/\[[A-Z][a-z ]+\]/);
  },
);

test.each([
  ['site.md', { company: 'Typed' }, 'pages/home.md'],
  ['form.md', { heading: 'Typed' }, 'pages/contact.md'],
  ['emails.md', { confirmation: { subject: 'Typed' } }, '<iframe'],
])('%s is shown where its words appear', (file, data, place) => {
  expect(drawn(file, data)).toContain('Typed');
  expect(drawn(file, data)).toContain(place);
});

test('a post is still drawn while its date and time are half typed', () => {
  expect(drawn('blog/new.md', { title: 'Typed', date: '' })).toContain('Typed');
});

test('a post and a vacancy are drawn in their own layouts, from the first keystroke', () => {
  const post = drawn('blog/new.md', { date: '2025-03-01', draft: true, body: '```py\nif a:\n```' });
  for (const part of ['[Title]', '1 March 2025', 'Mark on a draft', 'hljs-keyword']) {
    expect(post).toContain(part);
  }
  expect(drawn('careers/new.md', {})).toMatch(/<article>.*\[Location\].*Above how to apply/s);
});
