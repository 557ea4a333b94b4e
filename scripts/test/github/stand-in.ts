import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { replaceEditor } from '../../../src/build/editor';
import { listFiles } from '../../../src/lib/list-files';
import { copySources } from '../../build/build-copy';
import { exampleContent } from '../../build/build-example';
import { serveEditor } from '../../lib/serve-editor';
import { githubApi } from './api';
import { found, Git } from './git';

// Signs a writer in, and redirects the editor's GitHub calls to this server.
const preamble = `<script>
localStorage.setItem('decap-cms-user', '{"backendName":"site","token":"stand-in"}');
const send = fetch;
window.fetch = (url, options) => send(String(url).replace('https://api.github.com', '/github'), options);
</script>`;

/**
 * The hosted editor at /admin, on a stand-in for GitHub that holds the example site. A colleague
 * reads, commits and deletes files at /files/<path>?branch=<name>, and a host reports to /previews.
 */
export async function startHostedEditor(port = 0): ReturnType<typeof serveEditor> {
  const root = copySources('hosted-editor', exampleContent);
  await replaceEditor(root, {
    repo: 'acme/site',
    branch: 'main',
    authUrl: 'http://127.0.0.1/auth',
  });

  const git = new Git();
  const content = join(root, 'content');
  git.commitTo(
    'main',
    listFiles(content).map((file) => [
      `content/${file}`,
      git.addBlob(readFileSync(join(content, file))),
    ]),
  );

  const app = new Hono()
    .route('/github', githubApi(git))
    .get('/admin', (c) => {
      // Whatever the editor tries, it cannot reach the real GitHub.
      c.header('Content-Security-Policy', "connect-src 'self' blob:");
      const page = readFileSync(join(root, 'public/admin/index.html'), 'utf8');
      return c.html(page.replace('</head>', `${preamble}</head>`));
    })
    .get('/files/:file{.+}', (c) => {
      const blob = git
        .treeAt(c.req.query('branch') ?? 'main')
        .get(`content/${c.req.param('file')}`);
      return blob ? c.text(found(git.blobs.get(blob)).toString()) : c.notFound();
    })
    .put('/files/:file{.+}', async (c) => {
      const blob = git.addBlob(Buffer.from(await c.req.text()));
      git.commitTo(c.req.query('branch') ?? 'main', [[`content/${c.req.param('file')}`, blob]]);
      return c.body(null, 204);
    })
    .delete('/files/:file{.+}', (c) => {
      git.commitTo(c.req.query('branch') ?? 'main', [[`content/${c.req.param('file')}`]]);
      return c.body(null, 204);
    })
    .put('/previews', async (c) => {
      git.previews.set(git.resolve(found(c.req.query('branch'))), await c.req.text());
      return c.body(null, 204);
    });
  return serveEditor(root, app, port);
}
