import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderWith } from '../../src/engine/testing/publishing';
import { writeFiles } from '../../src/server/testing/folder';
import { buildSite } from './build-site';
import { isClosedPreview } from './closed-preview';
import { listFiles } from './fingerprint';

const preview = { NETLIFY: 'true', CONTEXT: 'deploy-preview' };

test.each([
  [preview, true],
  [{ ...preview, CONTEXT: 'branch-deploy' }, true],
  [{ ...preview, SHOW_PREVIEWS: '1' }, false],
  [{ ...preview, CONTEXT: 'production' }, false],
  [{ CONTEXT: 'deploy-preview' }, false],
])('with %j a preview is closed: %s', (env, isClosed) =>
  expect(isClosedPreview(env)).toBe(isClosed),
);

test('a preview is checked, and then holds only a notice', async () => {
  for (const said of ['log', 'warn'] as const) jest.spyOn(console, said).mockImplementation();
  const root = dirname(folderWith({ 'blog/a': { date: '2020-01-01', body: 'Unreviewed.' } }));
  writeFiles(root, { 'public/blog/a.html': 'Unreviewed.' });
  await buildSite(root, preview);
  expect(listFiles(root, ['public'])).toEqual(['public/404.html', 'public/index.html']);
  expect(readFileSync(join(root, 'public/index.html'), 'utf8')).toContain('No preview');

  writeFiles(root, { 'content/blog/b.md': 'No title.' });
  await expect(buildSite(root, preview)).rejects.toThrow('Nothing was built');
});
