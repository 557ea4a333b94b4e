import { writeEntry } from '../../engine/read/write';
import type { LoadedEntry } from '../decap';
import { fixedFiles, folderOf, plainName } from '../files';
import { rootOf, type EditorSettings } from '../settings';
import { openStore, type Page, type Site } from './content';
import { deleteFile } from './delete';
import { onDisk } from './on-disk';
import { onGitHub } from './on-github';
import type { InnerBackend } from './repository';
import { publish, save } from './save';
import { formText, versionOf, versionsOf } from './versions';
import type { Screen, Workspace } from './workspace';

export interface SiteBackend extends InnerBackend {
  workspace: Workspace;
}

const listed = new WeakMap<Page, string>();

/** In full, because Decap's Unpublish saves what the list holds. */
function textToList(page: Page, site: Site): string {
  const { file, bytes, contentFile } = page;
  const text =
    listed.get(page) ??
    versionOf(file, bytes, site).form ??
    writeEntry({ title: contentFile.data?.title ?? file }, '');
  listed.set(page, text);
  return text;
}

/** Puts the site's reader and its check between Decap and one of Decap's own backends. */
export function siteBackend(
  inner: InnerBackend,
  { destination, otherFiles }: Pick<EditorSettings, 'destination' | 'otherFiles'>,
  screen: Screen,
): SiteBackend {
  const root = rootOf(destination);
  const repository =
    'repo' in destination ? onGitHub(inner, root) : onDisk(inner, destination.serverUrl);
  const store = openStore(repository);
  const opened: Workspace['opened'] = new Map();
  const workspace = { inner, repository, store, screen, opened, root, otherFiles };
  const within = (path: string): string => path.slice(root.length);

  async function entriesByFolder(folder: string): Promise<LoadedEntry[]> {
    const site = await store.snapshot();
    return site.pages
      .filter(({ name }) => folderOf(name) === within(folder) && !fixedFiles.includes(name))
      .map((page) => ({ file: { path: root + page.name }, data: textToList(page, site) }));
  }

  const own: Partial<SiteBackend> = {
    workspace,
    entriesByFolder,
    allEntriesByFolder: entriesByFolder,
    entriesByFiles: async (files) => files.map((file) => ({ file, data: '' })),
    persistEntry: (submission, options) => save(submission, options, workspace),
    publishUnpublishedEntry: (collection, slug) => publish(collection, slug, workspace),
    deleteFiles: ([path = ''], message) => deleteFile(within(path), message, workspace),

    async getEntry(path) {
      const [name, site] = [plainName(within(path)), await store.snapshot()];
      const stored = site.find(name);
      opened.set(name, versionsOf(name, site));
      return { file: { path }, data: formText(stored?.file ?? name, stored?.bytes, site) };
    },

    async unpublishedEntry(query) {
      // Decap asks by slug to open a draft, and by id to list it. Should the draft change between
      // these two calls, the form has the newer words, and saving errs towards a refusal.
      const draft = query.slug && (await repository.draft(query.collection ?? '', query.slug));
      const unpublished = await inner.unpublishedEntry(query);
      if (draft) {
        const [{ file, bytes }, site] = [draft.page, await store.snapshot()];
        opened.set(plainName(file), {
          published: versionOf(file, await draft.base(), site),
          draft: versionOf(file, bytes, site),
        });
      }
      const diffs = unpublished.diffs.map((diff) => ({
        ...diff,
        path: root + plainName(within(diff.path)),
      }));
      return { ...unpublished, diffs };
    },

    async unpublishedEntryDataFile(collection, slug, path, id) {
      const text = await inner.unpublishedEntryDataFile(collection, slug, path, id);
      return formText(within(path), text, await store.snapshot());
    },

    // GitHub's backend would ask githubstatus.com every five minutes.
    status: async () => ({ auth: { status: true }, api: { status: true, statusPage: '' } }),
  };

  // The rest goes to the backend itself, which keeps the sign-in on its own `this`.
  return new Proxy(inner, {
    get(target, key): unknown {
      if (key in own) return Reflect.get(own, key);
      const value: unknown = Reflect.get(target, key);
      return typeof value === 'function' ? value.bind(target) : value;
    },
  }) as SiteBackend;
}
