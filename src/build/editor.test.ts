import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readHosted } from '../cms/settings';
import { contentFolder, fileWith } from '../engine/testing/content-folder';
import { headersFor } from '../server/hosting';
import { replaceEditor } from './editor';
import { editorSettings } from './editor-settings';
import { headerRules } from './headers';
import { buildSettings } from './settings';

const editor = readHosted({
  CMS_REPO: 'a/b',
  CMS_BACKEND: 'gitea',
  CMS_SERVER_URL: 'https://git.test',
})!;
const root = dirname(contentFolder());

test('a build without CMS_REPO removes the editor that an earlier one left', async () => {
  mkdirSync(join(root, 'public', 'admin'), { recursive: true });
  await replaceEditor(root, undefined);
  expect(existsSync(join(root, 'public', 'admin'))).toBe(false);
});

test('only /admin gets the looser policy, and only when there is an editor', () => {
  const policy = (path: string, given?: typeof editor): string | undefined =>
    headersFor(
      { headers: headerRules({ ...buildSettings(), editor: given }), redirects: [] },
      path,
    )['content-security-policy'];
  expect(policy('/admin', editor)).toContain("script-src 'self';");
  expect([...new Set(policy('/admin', editor)?.match(/http[^ ;]+/g))]).toEqual([
    'https://git.test',
  ]);
  expect([policy('/', editor), policy('/administration', editor), policy('/admin')]).toEqual(
    Array(3).fill(policy('/')),
  );
});

test('the editor is told of files that its lists would miss, but never of a draft', () => {
  const post = (fields: object) => fileWith('blog/a.md', fields);
  const content = contentFolder({
    'blog/Plain Name.md': post({}),
    'blog/public.markdown': post({}),
    'blog/secret.markdown': post({ draft: true }),
    'pages/about.md': null,
    'pages/About.md': fileWith('pages/about.md'),
  });
  expect(editorSettings(dirname(content), editor).oddFiles).toEqual([
    'blog/public.markdown',
    'pages/About.md',
  ]);
  expect(editorSettings(dirname(content), { diskUrl: '' }).oddFiles).toContain(
    'blog/secret.markdown',
  );
});
