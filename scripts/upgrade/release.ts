import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../../src/lib/failure';
import type { Git } from './git';

export interface Release {
  commit: string;
  /** The release that this copy is based on. */
  base: string;
}

/** Finds the commit most like `tree`, as a downloaded copy shares no history with a release. */
function nearestCommit(git: Git, tree: string): string {
  const product = ['--', '.', ':!content'];
  const distance = (commit: string): number =>
    (git.run('diff', '--shortstat', commit, tree, ...product).match(/\d+/g) ?? []).reduce(
      (sum, count) => sum + Number(count),
      0,
    );
  // This includes merged releases: outside content/, such a merge matches its release.
  const commits = git.run('rev-list', '--full-history', '-200', 'HEAD', ...product).split('\n');
  const distances = commits.map(distance);
  return commits[distances.indexOf(Math.min(...distances))] ?? 'HEAD';
}

function fetched(git: Git, source: string): string {
  git.run('fetch', '--quiet', '--no-tags', source, 'HEAD');
  return git.run('rev-parse', 'FETCH_HEAD');
}

/** Fetches a release into the repository. A folder is read with its uncommitted changes. */
export function fetchRelease(git: Git, source: string): Release {
  const folder = resolve(process.env.INIT_CWD ?? '.', source);
  const isFolder = existsSync(join(folder, 'package.json'));
  const isPlain = isFolder && !existsSync(join(folder, '.git'));
  const head = isPlain ? undefined : fetched(git, existsSync(folder) ? folder : source);
  const headTree = head && git.run('rev-parse', `${head}^{tree}`);
  const tree = isFolder
    ? git.treeOf((apart) => apart.run('--work-tree', folder, 'add', '--all'))
    : (headTree ?? '');
  if (git.ask('cat-file', '-e', `${tree}:defaults`) === undefined) {
    throw new Failure('That is not a release of this site: it has no defaults/ folder.');
  }

  const shared = head && git.ask('merge-base', 'HEAD', head);
  const base = shared ?? nearestCommit(git, tree);
  const parent = head && shared ? head : base;
  return {
    base,
    commit: shared && tree === headTree ? parent : git.commit(tree, parent, 'Take a release'),
  };
}

/** The release with content/ reset to `base`, so that a merge leaves the firm's content alone. */
export function withoutContent(git: Git, { commit, base }: Release): string {
  const tree = git.treeOf((apart) => {
    apart.run('read-tree', commit);
    apart.run('restore', '--staged', `--source=${base}`, '--', 'content');
  });
  return git.commit(tree, commit, 'Leave out the changes to the starting content');
}
