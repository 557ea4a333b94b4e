import { Hono } from 'hono';
import { changed, found, type Git, type Tree } from './git';

interface Pull {
  number: number;
  branch: string;
  state: string;
  labels: { name: string }[];
}

/** The part of GitHub's API that Decap's backend calls, for one repository. */
export function githubApi(git: Git): Hono {
  const trees: Tree[] = [];
  const pulls: Pull[] = [];
  const pullOf = (number: string): Pull => found(pulls[Number(number) - 1]);
  const describe = ({ branch, ...pull }: Pull): object => ({
    ...pull,
    head: { ref: branch, sha: git.resolve(branch), repo: { fork: false } },
    base: { sha: git.resolve('main') },
    updated_at: new Date().toISOString(),
  });

  const repo = new Hono()
    .get('/', (c) => c.json({ owner: { login: 'acme' }, permissions: { push: true } }))
    .get('/branches/:name', (c) =>
      c.json({ commit: { sha: found(git.branches.get(c.req.param('name'))) } }),
    )
    .get('/git/trees/:place{.+}', (c) => {
      const [ref = '', folder] = c.req.param('place').split(':');
      const tree = [...git.treeAt(ref)]
        .filter(([path]) => path.startsWith(`${folder}/`))
        .map(([path, sha]) => ({ type: 'blob', path: path.slice(`${folder}/`.length), sha }));
      return c.json({ tree });
    })
    .get('/git/blobs/:sha', (c) =>
      c.json({ content: found(git.blobs.get(c.req.param('sha'))).toString('base64') }),
    )
    .post('/git/blobs', async (c) => {
      const { content } = await c.req.json<{ content: string }>();
      return c.json({ sha: git.addBlob(Buffer.from(content, 'base64')) });
    })
    .post('/git/trees', async (c) => {
      const body = await c.req.json<{
        base_tree: string;
        tree: { path: string; sha?: string }[];
      }>();
      const tree = changed(
        git.treeAt(body.base_tree),
        body.tree.map(({ path, sha }) => [path, sha]),
      );
      return c.json({ sha: `${trees.push(tree) - 1}` });
    })
    .post('/git/commits', async (c) => {
      const { tree, parents } = await c.req.json<{ tree: string; parents: string[] }>();
      return c.json({ sha: git.addCommit(found(trees[Number(tree)]), parents[0]) });
    })
    .post('/git/refs', async (c) => {
      const { ref, sha } = await c.req.json<{ ref: string; sha: string }>();
      const branch = ref.replace('refs/heads/', '');
      if (git.branches.has(branch)) return c.json({ message: 'Reference already exists' }, 422);
      git.branches.set(branch, sha);
      return c.json({});
    })
    .patch('/git/refs/heads/:name', async (c) => {
      const { sha, force } = await c.req.json<{ sha: string; force: boolean }>();
      if (!force && !git.history(sha).includes(git.resolve(c.req.param('name')))) {
        return c.json({ message: 'Update is not a fast forward' }, 422);
      }
      git.branches.set(c.req.param('name'), sha);
      return c.json({});
    })
    .delete('/git/refs/heads/:name', (c) => c.json(git.branches.delete(c.req.param('name'))))
    .get('/compare/:range{.+}', (c) => {
      const [base = '', head = ''] = c.req.param('range').split('...');
      const { fork, ahead, files } = git.compare(base, head);
      return c.json({
        base_commit: { sha: git.resolve(base) },
        merge_base_commit: { sha: fork },
        commits: ahead.map((sha) => ({ sha, parents: [{ sha: git.history(sha)[1] }], commit: {} })),
        // Decap treats a file with no patch as an upload.
        files: files.map((file) => ({ ...file, patch: file.filename.endsWith('.md') ? '@@' : '' })),
      });
    })
    .get('/commits/:sha/status', (c) => {
      const url = git.previews.get(c.req.param('sha'));
      const ready = { context: 'deploy-preview', state: 'success', target_url: url };
      return c.json({ statuses: url ? [ready] : [] });
    })
    .get('/pulls', (c) => {
      const head = c.req.query('head')?.replace(/^.*:/, '');
      const open = pulls.filter(
        ({ state, branch }) => state === 'open' && branch === (head ?? branch),
      );
      return c.json(open.map(describe));
    })
    .post('/pulls', async (c) => {
      const branch = (await c.req.json<{ head: string }>()).head.replace(/^.*:/, '');
      const pull = { number: pulls.length + 1, branch, state: 'open', labels: [] };
      pulls.push(pull);
      return c.json(describe(pull));
    })
    .patch('/pulls/:number', async (c) =>
      c.json(Object.assign(pullOf(c.req.param('number')), await c.req.json<object>())),
    )
    .put('/issues/:number/labels', async (c) => {
      const { labels } = await c.req.json<{ labels: string[] }>();
      pullOf(c.req.param('number')).labels = labels.map((name) => ({ name }));
      return c.json([]);
    })
    .put('/pulls/:number/merge', (c) => {
      const pull = pullOf(c.req.param('number'));
      const ours = git.compare('main', pull.branch).files;
      const theirs = git.compare(pull.branch, 'main').files.map(({ filename }) => filename);
      // Stricter than Git, which would merge changes to different lines.
      if (ours.some(({ filename }) => theirs.includes(filename))) {
        return c.json({ message: 'Pull Request is not mergeable' }, 405);
      }
      git.commitTo(
        'main',
        ours.map(({ filename, sha }) => [filename, sha]),
      );
      pull.state = 'closed';
      return c.json({ merged: true });
    });

  return new Hono()
    .get('/user', (c) => c.json({ login: 'writer', name: 'A writer' }))
    .get('/search/issues', (c) => c.json({ items: [] }))
    .route('/repos/:owner/:repo', repo)
    .onError(({ message }, c) => c.json({ message }, message === 'Not Found' ? 404 : 500));
}
