import type { Data } from '../../lib/records';
import type { Collection } from '../decap';

// Decap has no API to read or fill its form, so this exposes its Redux store to the editor's code.

export interface Action {
  type: string;
  payload?: Data;
}

/** Immutable.js's map. */
interface Tree {
  get(key: string): unknown;
  getIn(path: string[]): unknown;
  toJS(): Data;
}

interface Store {
  getState(): {
    config: { collections: Collection[] };
    entryDraft: Tree;
    mediaLibrary: Tree;
    search: { term: string };
  };
  dispatch(action: Action): unknown;
}

type Handler = (action: Action, pass: () => unknown) => unknown;

type CreateStore = (...args: unknown[]) => Store;

export interface Form {
  collection: string;
  /** Both are empty until a new page is saved. */
  slug: string;
  path: string;
  hasChanged: boolean;
  isSaving: boolean;
  values(): Data;
}

export interface DecapState {
  get: Store['getState'];
  /** Unseen by `after` and `instead`. */
  dispatch: Store['dispatch'];
  after(types: string[], listener: (formBefore?: Form) => void): void;
  /** Keeps an action from Decap, unless the handler calls `pass`. */
  instead(type: string, handler: Handler): void;
  form(): Form | undefined;
  /** Gives up the open form's changes. */
  discard(): void;
  /** Puts values, and any uploads, into the open form as unsaved changes. */
  fill(values: Data, uploads?: unknown[]): void;
}

/** Call before Decap's script runs. It uses the hook that Decap leaves for Redux DevTools. */
export function tapDecap(): DecapState {
  let store: Store;
  const listeners: { types: string[]; listener: (formBefore?: Form) => void }[] = [];
  const handlers = new Map<string, Handler>();

  function form(): Form | undefined {
    const draft = store.getState().entryDraft;
    const entry = draft.get('entry') as Tree | undefined;
    if (!entry?.get('collection')) return undefined;
    const text = (key: string): string => (entry.get(key) as string | undefined) ?? '';
    return {
      collection: text('collection'),
      slug: text('slug'),
      path: text('path'),
      hasChanged: Boolean(draft.get('hasChanged')),
      isSaving: Boolean(entry.get('isPersisting')),
      values: () => (entry.get('data') as Tree).toJS(),
    };
  }

  function pass(action: Action): unknown {
    const before = form();
    const result = store.dispatch(action);
    for (const { types, listener } of listeners) if (types.includes(action.type)) listener(before);
    return result;
  }

  function dispatch(action: Action): unknown {
    const handler = handlers.get(action.type);
    return handler ? handler(action, () => pass(action)) : pass(action);
  }

  Object.assign(window, {
    __REDUX_DEVTOOLS_EXTENSION_COMPOSE__:
      (withMiddleware: (create: CreateStore) => CreateStore) => (create: CreateStore) =>
        withMiddleware((...args) => {
          store = create(...args);
          return { ...store, dispatch };
        }),
  });

  return {
    form,
    get: () => store.getState(),
    dispatch: (action) => store.dispatch(action),
    after: (types, listener) => void listeners.push({ types, listener }),
    instead: (type, handler) => void handlers.set(type, handler),
    discard: () => void dispatch({ type: 'DRAFT_DISCARD' }),
    fill(data, uploads = []) {
      const entry = (store.getState().entryDraft.get('entry') as Tree).toJS();
      const mediaFiles = [...uploads, ...(entry.mediaFiles as unknown[])];
      // React draws once for both, so Decap does not ask about the backup.
      store.dispatch({
        type: 'DRAFT_LOCAL_BACKUP_RETRIEVED',
        payload: { entry: { ...entry, data, mediaFiles } },
      });
      store.dispatch({ type: 'DRAFT_CREATE_FROM_LOCAL_BACKUP' });
    },
  };
}
