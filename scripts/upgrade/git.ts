import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../../src/lib/failure';

// The upgrade asks nothing, and its own commits need no configured author.
const unattended = {
  GIT_TERMINAL_PROMPT: '0',
  ...{ GIT_AUTHOR_NAME: 'Upgrade', GIT_AUTHOR_EMAIL: 'upgrade@localhost' },
  ...{ GIT_COMMITTER_NAME: 'Upgrade', GIT_COMMITTER_EMAIL: 'upgrade@localhost' },
};

export class Git {
  constructor(
    readonly root: string,
    private readonly env: Record<string, string> = {},
  ) {}

  /** Returns the command's output, or throws with Git's error message. */
  run(...args: string[]): string {
    const env = { ...process.env, ...unattended, ...this.env };
    const { status, stdout, stderr, error } = spawnSync('git', args, {
      cwd: this.root,
      env,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    if (status === 0) return stdout.trimEnd();
    throw new Failure(`git ${args[0]} failed: ${error?.message ?? (stderr || stdout).trim()}`);
  }

  /** Like `run`, but returns undefined if the command fails. */
  ask(...args: string[]): string | undefined {
    try {
      return this.run(...args);
    } catch {
      return undefined;
    }
  }

  /** The tree that `fill` stages in a temporary index. */
  treeOf(fill: (git: Git) => void): string {
    const folder = mkdtempSync(join(tmpdir(), 'upgrade-'));
    try {
      const apart = new Git(this.root, { GIT_INDEX_FILE: join(folder, 'index') });
      fill(apart);
      return apart.run('write-tree');
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  commit(tree: string, parent: string, message: string): string {
    return this.run('commit-tree', '--no-gpg-sign', tree, '-p', parent, '-m', message);
  }
}
