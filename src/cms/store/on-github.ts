import { identify } from '../../engine/read/identify';
import { Refusal } from './refusal';
import {
  asAsset,
  type Changes,
  type InnerBackend,
  type Repository,
  type StoredFile,
} from './repository';

/** Decap's client for GitHub's API. */
interface Api {
  branch: string;
  getDefaultBranch(): Promise<{ commit: { sha: string } }>;
  getHeadReference(branch: string): Promise<string>;
  getDifferences(from: string, to: string): Promise<{ merge_base_commit: { sha: string } }>;
  listFiles(
    folder: string,
    options: { branch: string; depth: number },
  ): Promise<{ path: string; id: string }[]>;
  readFile(path: string, id: string, options: { parseText: false }): Promise<Blob>;
  uploadBlob(asset: { path: string }): Promise<{ path: string; sha: string }>;
  updateTree(base: string, files: { path: string; sha: string | null }[]): Promise<object>;
  commit(message: string, tree: object): Promise<{ sha: string }>;
  patchBranch(branch: string, sha: string): Promise<unknown>;
  forceMergePR(): Promise<unknown>;
}

const downloadsAtOnce = 10;

/** content/ on the published branch, and the pull requests against it. */
export function onGitHub(inner: InnerBackend, root: string): Repository {
  let published = { commit: '', ids: new Map<string, string>() };

  // Decap makes a new client at each sign-in.
  function api(): Api {
    const client = (inner as InnerBackend & { api: Api }).api;
    // Where GitHub declines a merge, Decap would write the draft over the branch.
    client.forceMergePR = () =>
      Promise.reject(
        new Refusal(
          'GitHub would not merge this draft, which is kept. It may be waiting for a review or a check.',
        ),
      );
    return client;
  }

  async function idsAt(commit: string): Promise<Map<string, string>> {
    if (commit === published.commit) return published.ids;
    const files = await api().listFiles(root, { branch: commit, depth: 100 });
    return new Map(files.map(({ path, id }) => [path.slice(root.length), id]));
  }

  async function read(file: string, id?: string): Promise<Uint8Array | undefined> {
    if (!id || identify(file).role !== 'entry') return undefined;
    const blob = await api().readFile(root + file, id, { parseText: false });
    return new Uint8Array(await blob.arrayBuffer());
  }

  async function readAll(files: [file: string, id?: string][]): Promise<Changes['changed']> {
    const all: Changes['changed'] = [];
    const queue = files.entries();
    const work = async (): Promise<void> => {
      for (const [at, [file, id]] of queue) all[at] = { file, bytes: await read(file, id) };
    };
    await Promise.all(Array.from({ length: downloadsAtOnce }, work));
    return all;
  }

  const head = async (): Promise<string> => (await api().getDefaultBranch()).commit.sha;

  return {
    async changes() {
      const commit = await head();
      if (commit === published.commit) return { whole: false, changed: [], removed: [] };
      const [last, ids] = [published.ids, await idsAt(commit)];
      const changed = await readAll([...ids].filter(([file, id]) => last.get(file) !== id));
      published = { commit, ids };
      return { whole: false, changed, removed: [...last.keys()].filter((file) => !ids.has(file)) };
    },

    async commit(written, removed, message) {
      // On top of the commit that was read, so GitHub refuses it if a colleague has been quicker.
      const base = published.commit;
      const blobs = await Promise.all(
        written.map(({ file, bytes }) => api().uploadBlob(asAsset(root + file, bytes))),
      );
      const gone = removed.map((file) => ({ path: root + file, sha: null }));
      const { sha } = await api().commit(
        message,
        await api().updateTree(base, [...blobs, ...gone]),
      );
      await api().patchBranch(api().branch, sha);
    },

    async draft(collection, slug) {
      const found = await inner.unpublishedEntry({ collection, slug }).catch((error: Error) => {
        if (!('notUnderEditorialWorkflow' in error)) throw error;
      });
      if (!found) return undefined;
      const branch = await api().getHeadReference(`cms/${collection}/${slug}`);
      const { merge_base_commit: base } = await api().getDifferences(api().branch, branch);
      const [then, now, files] = await Promise.all([
        idsAt(base.sha),
        head().then(idsAt),
        readAll(
          found.diffs
            .filter(({ path }) => path.startsWith(root))
            .map(({ path, id }) => [path.slice(root.length), id]),
        ),
      ]);
      const page = files.find((each): each is StoredFile => Boolean(each.bytes));
      if (!page) return undefined;
      return {
        page,
        files,
        conflicts: files.map(({ file }) => file).filter((file) => then.get(file) !== now.get(file)),
        base: () => read(page.file, then.get(page.file)),
      };
    },
  };
}
