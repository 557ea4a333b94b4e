import type { EditorSettings } from '../settings';
import { readHosted } from '../settings';
import { configOf, formsIn, hashOf } from '.';
import { collectionsOf, formatOf } from './collections';

const settingsFor = (env: object, oddFiles: string[] = []): EditorSettings => ({
  destination: readHosted({ CMS_REPO: 'a/b', ...env })!,
  ...{ company: 'Acme', zone: 'Europe/London', languages: ['ar'], staticFiles: [], oddFiles },
});
const collections = collectionsOf(settingsFor({}));

test('collections keep the names that the branches of open drafts have', () => {
  const released =
    'main-pages pages legal services industries blog case-studies advisories people careers settings arabic';
  expect(collections.map(({ name }) => name)).toEqual(expect.arrayContaining(released.split(' ')));
});

test('each form has a name and a format of its own', () => {
  const forms = formsIn(collections);
  expect(new Set(forms.map(({ name }) => name)).size).toBe(forms.length);
  expect(new Set(forms.map(({ file }) => formatOf(file))).size).toBe(forms.length);
});

test.each([
  ['github', 'editorial_workflow', { base_url: 'https://api.netlify.com', auth_endpoint: '/auth' }],
  ['gitlab', 'editorial_workflow', { api_root: 'https://gitlab.com/api/v4' }],
  ['gitea', 'simple', { auth_methods: ['token'] }],
])('%s publishes by %s', (name, mode, backend) => {
  expect(configOf(settingsFor({ CMS_BACKEND: name }), collections)).toMatchObject({
    publish_mode: mode,
    backend: { name, repo: 'a/b', branch: 'main', ...backend },
  });
});

test.each([
  ['pages/About.MD', 'main-pages/entries/pages-about'],
  ['pages/offer.md', 'pages/entries/offer'],
  ['blog/old.markdown', 'other-files/entries/blog-old'],
  ['ar/services/red-team.md', 'arabic/entries/services/red-team'],
  ['site.md', 'settings/entries/site'],
])('%s opens at %s', (file, address) => {
  const withOdd = collectionsOf(settingsFor({}, ['blog/old.markdown', 'pages/About.MD']));
  expect(hashOf(withOdd, file)).toBe(`#/collections/${address}`);
});
