import { createHash } from 'node:crypto';

/** Each file's blob, by its path. */
export type Tree = Map<string, string>;

interface Commit {
  tree: Tree;
  parent?: string;
}

export interface Difference {
  filename: string;
  /** Undefined for a file that was removed. */
  sha?: string;
  status: 'added' | 'modified' | 'removed';
}

const hashOf = (data: Buffer | string): string => createHash('sha1').update(data).digest('hex');

export function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('Not Found');
  return value;
}

export function changed(base: Tree, files: [path: string, blob?: string | null][]): Tree {
  const tree = new Map(base);
  for (const [path, blob] of files) {
    if (blob) tree.set(path, blob);
    else tree.delete(path);
  }
  return tree;
}

/** A repository in memory, with no merge commits: the editor squashes. */
export class Git {
  readonly blobs = new Map<string, Buffer>();
  readonly branches = new Map<string, string>();
  /** The URL of each commit's deploy preview. */
  readonly previews = new Map<string, string>();
  private readonly commits = new Map<string, Commit>();

  addBlob(bytes: Buffer): string {
    this.blobs.set(hashOf(bytes), bytes);
    return hashOf(bytes);
  }

  addCommit(tree: Tree, parent?: string): string {
    const sha = hashOf(`commit ${this.commits.size}`);
    this.commits.set(sha, { tree, parent });
    return sha;
  }

  /** `ref` is a commit or a branch, which may follow its owner's name and a colon. */
  resolve = (ref: string): string => this.branches.get(ref.replace(/^.*:/, '')) ?? ref;

  treeAt = (ref: string): Tree => found(this.commits.get(this.resolve(ref))).tree;

  /** Newest first. */
  history(ref: string): string[] {
    const { parent } = found(this.commits.get(this.resolve(ref)));
    return [this.resolve(ref), ...(parent ? this.history(parent) : [])];
  }

  /** What `head` has changed since it branched from `base`. */
  compare(base: string, head: string): { fork: string; ahead: string[]; files: Difference[] } {
    const [theirs, ours] = [this.history(base), this.history(head)];
    const fork = found(ours.find((sha) => theirs.includes(sha)));
    const [before, after] = [this.treeAt(fork), this.treeAt(head)];
    const files = [...new Set([...before.keys(), ...after.keys()])]
      .filter((path) => before.get(path) !== after.get(path))
      .map((filename): Difference => {
        const kept = after.has(filename) ? 'modified' : 'removed';
        return {
          filename,
          sha: after.get(filename),
          status: before.has(filename) ? kept : 'added',
        };
      });
    return { fork, ahead: ours.slice(0, ours.indexOf(fork)).reverse(), files };
  }

  commitTo(branch: string, files: [path: string, blob?: string][]): void {
    const parent = this.branches.get(branch);
    const base = parent ? this.treeAt(parent) : new Map<string, string>();
    this.branches.set(branch, this.addCommit(changed(base, files), parent));
  }
}
