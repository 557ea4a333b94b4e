import type { Collection } from './config/collections';
import { root } from './files';
import type { Values } from './format';
import type { Repository } from './internals';
import type { EditorSettings } from './settings';
import type { Saved } from './site/saved';

/** What the editor's own parts share. */
export interface Editor extends EditorSettings {
  collections: Collection[];
  repository: Repository;
  saved: Saved;
  /** The `_source` of each file that Sveltia has read or written since the page loaded. */
  sources: Set<string | undefined>;
  /** The open form's values, before a save gave its uploads their addresses. */
  typed?: Values;
}

/** The little that is used of Sveltia's immutable entry. */
export interface EntryMap {
  get(key: 'data'): { toJS(): Values };
  get(key: 'path' | 'collection'): string;
  get(key: 'newRecord'): boolean;
  set(key: 'data', values: Values): EntryMap;
}

export interface Form {
  file: string;
  values: Values;
  isNew: boolean;
}

/** `unsaved` stands for a page that has no name yet. A new translation takes its English one's. */
export function formOf(entry: EntryMap, unsaved = ''): Form {
  const values = entry.get('data').toJS();
  const saved = entry.get('path').slice(root.length);
  const english = values._english as string | undefined;
  const file = saved || (english ? unsaved.replace(/\/.*/, `/${english}`) : unsaved);
  return { file, values, isNew: !saved || entry.get('newRecord') };
}
