// All that the editor relies on and Sveltia does not document. Each item has a test under the same
// name in scripts/test/editor/, which fails if an upgrade changes it.

/** Field paths: each field's element names its path. */
export const fieldAt = (path: string): HTMLElement | null =>
  document.querySelector(`[data-key-path="${CSS.escape(path)}"]`);

export const pathAt = (element: Element): string | undefined =>
  element.closest<HTMLElement>('[data-key-path]')?.dataset.keyPath;

const frames = (count: number): Promise<void> =>
  new Promise((done) =>
    requestAnimationFrame(() => done(count > 1 ? frames(count - 1) : undefined)),
  );

/** Opening a field: a message unfolds it, and a placeholder stands for it until it is in view. */
export async function openField(keyPath: string): Promise<void> {
  const steps = keyPath.split('.');
  const parents = steps.map((_, at) => steps.slice(0, at + 1).join('.')).reverse();
  const message = { type: 'highlight-editor-field', payload: { locale: '_default', keyPath } };
  for (let tries = 0; tries < 60 && !fieldAt(keyPath); tries++) {
    postMessage(message, location.origin);
    await frames(2);
    const nearest =
      parents.map(fieldAt).find(Boolean) ?? document.querySelector('[data-mode=edit]');
    const waiting = nearest?.querySelector('.placeholder');
    if (nearest && !waiting && tries > 8) break;
    waiting?.scrollIntoView({ block: 'nearest' });
  }
  postMessage(message, location.origin);
  await frames(3);
  const field = parents.map(fieldAt).find(Boolean);
  field?.scrollIntoView({ block: field.offsetHeight > innerHeight / 2 ? 'nearest' : 'center' });
  if (!field?.contains(document.activeElement))
    field?.querySelector<HTMLElement>('textarea')?.focus();
}

/** Refusing a save: only an error of this shape has its words shown. */
export const refusal = (message: string): Error =>
  new Error('saving_failed', { cause: new Error(message) });

/**
 * Backslashes and marks: rich text drops a backslash before \ or _, and moves marks that span two
 * lines, even in code. An invisible character stops both, and is taken out before saving.
 */
export const shield = '\u2063';
export const shielded = (text: string): string =>
  text.replace(/(?<=\\)(?=[\\_])|(?<=^|\s)(?=[_*~`])/g, shield);

/** Stores: the browser's database for a repository has these. */
const stores = [
  'file-cache',
  'draft-backups',
  'file-system-handles',
  'meta',
  'ui-settings',
  'asset-hashes',
  'asset-thumbnails',
] as const;
type Store = (typeof stores)[number];

export interface Repository {
  name: string;
  repo: string;
}

const settled = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('The browser’s database failed.'));
  });

/** Makes every store at once. Sveltia makes each when it needs it, and loses one if two meet. */
export function openDatabase({ name, repo }: Repository): Promise<IDBDatabase> {
  const request = indexedDB.open(`${name}:${repo}`);
  request.onupgradeneeded = () => {
    for (const store of stores) {
      const keyPath = store === 'draft-backups' ? ['collectionName', 'slug'] : null;
      request.result.createObjectStore(store, { keyPath });
    }
  };
  return settled(request);
}

async function inStore<Result>(
  repository: Repository,
  store: Store,
  act: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(repository);
  try {
    return await act(database.transaction(store, 'readwrite').objectStore(store));
  } finally {
    database.close();
  }
}

/** The branch's files: every path, with its text if it is a page. The API has this only for a preview. */
export async function cachedFiles(
  repository: Repository,
): Promise<Map<string, string | undefined>> {
  const entries = await inStore(repository, 'file-cache', async (store) => {
    const [paths, files] = await Promise.all([
      settled(store.getAllKeys()),
      settled(store.getAll()),
    ]);
    return paths.map(
      (path, at) => [path as string, (files[at] as { text?: string }).text] as const,
    );
  });
  return new Map(entries);
}

/** Recovery copies: one for each page, where all new pages of a list share the slug ''. */
export interface Backup {
  collectionName: string;
  slug: string;
  timestamp: Date;
  currentValues: { _default: Record<string, unknown> };
}

export const backupsIn = (repository: Repository): Promise<Backup[]> =>
  inStore(repository, 'draft-backups', (store) => settled(store.getAll() as IDBRequest<Backup[]>));

export const putBackup = (repository: Repository, backup: Backup): Promise<unknown> =>
  inStore(repository, 'draft-backups', (store) => settled(store.put(backup)));

export const dropBackup = (
  repository: Repository,
  collection: string,
  slug: string,
): Promise<unknown> =>
  inStore(repository, 'draft-backups', (store) => settled(store.delete([collection, slug])));

/** Local editing: it asks for a folder when its first button is pressed, and would keep the answer. */
export async function workIn(folder: object, repository: Repository): Promise<void> {
  await inStore(repository, 'file-system-handles', (store) => settled(store.clear()));
  // It keeps no recovery copies unless it starts as local.
  localStorage.setItem('sveltia-cms.user', JSON.stringify({ backendName: 'local' }));
  let isPressed = false;
  Object.assign(window, { showDirectoryPicker: () => Promise.resolve(folder) });
  // The button is drawn, taken away while Sveltia looks for a kept folder, and drawn again.
  const watcher = new MutationObserver(() => {
    const button = document.querySelector<HTMLElement>('.buttons > button.primary');
    setTimeout(() => {
      if (!button?.isConnected || isPressed) return;
      isPressed = true;
      watcher.disconnect();
      button.click();
    });
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}
