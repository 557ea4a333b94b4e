import { join } from 'node:path';
import { updateReviewedRules } from '../../src/check/reviewed-rules';
import { Failure } from '../../src/lib/failure';
import { launch, mustSucceed } from '../lib/processes';
import { packagesAreCurrent } from '../setup/packages.mjs';
import { Git } from './git';
import { fetchRelease, withoutContent, type Release } from './release';

function mustBeClean(git: Git): void {
  if (git.ask('rev-parse', '--show-prefix') !== '' || !git.ask('rev-parse', '--verify', 'HEAD')) {
    throw new Failure(
      'This folder is not a Git repository. Run git init, commit everything, and try again.',
    );
  }
  const changed = git.run('status', '--short', '--untracked-files=normal');
  if (changed || git.ask('rev-parse', '--verify', 'MERGE_HEAD')) {
    throw new Failure(
      `Commit your work first, so that a failed upgrade can be undone.\n${changed}`,
    );
  }
}

function merge(git: Git, commit: string): void {
  try {
    git.run('merge', '--no-ff', '--no-commit', commit);
  } catch (error) {
    const conflicts = git.run('diff', '--name-only', '--diff-filter=U');
    if (!conflicts) throw error;
    throw new Failure(
      `You and the release have both changed these files. A developer must merge them.\n${conflicts}`,
    );
  }
}

function report(git: Git, { base, commit }: Release): void {
  const steps = git
    .run('diff', '--unified=0', base, commit, '--', 'CHANGELOG.md')
    .split('\n')
    .flatMap((line) => /^\+(?!\+\+ )(.*)/.exec(line)?.[1] ?? []);
  if (steps.length > 0) console.log(`\nWhat you must know or do:\n\n${steps.join('\n').trim()}`);

  const notTaken = git.run('diff', '--name-only', base, commit, '--', 'content');
  if (notTaken) {
    const range =
      git.run('rev-parse', '--short', base) + ' ' + git.run('rev-parse', '--short', commit);
    console.log(
      `\nThe release also changes its starting copy of these files. Yours are kept.\n\n${notTaken}`,
    );
    console.log(`\nTo read those changes: git diff ${range} -- content`);
  }
  console.log(
    '\nThe upgrade is ready. Read it with git diff --cached, and keep it with git commit.',
  );
  console.log('To undo it: git merge --abort');
}

/** Merges a release into a firm's copy, and leaves the merge ready to commit. */
export async function upgrade(root: string, source: string): Promise<void> {
  const git = new Git(root);
  mustBeClean(git);
  const release = fetchRelease(git, source);
  if (!git.run('diff', '--name-only', release.base, release.commit)) {
    return console.log('This copy already has that release.');
  }

  try {
    // Record the default rules before the merge changes them.
    updateReviewedRules(join(root, 'content'));
    merge(git, withoutContent(git, release));
    // The release's own check installs its packages and migrates the content.
    const check = launch(process.execPath, ['scripts/check.mjs', '--fix'], {
      cwd: root,
      ownGroup: true,
    });
    await mustSucceed(
      check,
      'The new release could not be installed, or its check failed, as shown above.',
    );
    git.run('add', '--all');
  } catch (error) {
    git.run('reset', '--hard', '--quiet', 'HEAD');
    git.run('clean', '-d', '--force', '--quiet');
    const packages = packagesAreCurrent(root) ? '' : ' npm start will install its packages again.';
    console.error(`The upgrade is undone, and your copy is as it was.${packages}`);
    throw error;
  }
  report(git, release);
}
