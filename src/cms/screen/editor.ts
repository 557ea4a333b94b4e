import type { ContentFile } from '../../engine/read/entry';
import type { Collection } from '../decap';
import { folderOf, plainName } from '../files';
import type { Workspace } from '../store/workspace';
import type { DecapState, Form } from './decap-state';

/** The running editor. */
export interface Editor {
  decap: DecapState;
  /** What comes before a content file's path. */
  root: string;
  /** There once Decap has started. */
  workspace(): Workspace;
}

/** Where a file's form is. */
export interface Place {
  collection: string;
  slug: string;
  label?: string;
}

export const placeOf = (file: string, { decap, root }: Editor): Place | undefined =>
  placeIn(decap.get().config.collections, root + plainName(file));

export function placeIn(collections: Collection[], path: string): Place | undefined {
  for (const { name: collection, files = [] } of collections) {
    const named = files.find((each) => each.file === path);
    if (named) return { collection, slug: named.name, label: named.label };
  }
  const open = collections.find(({ folder }) => folder === folderOf(path));
  return open && { collection: open.name, slug: path.replace(/^.*\/|\.md$/g, '') };
}

export const hashOf = ({ collection, slug }: Place): string =>
  `#/collections/${collection}/${slug ? `entries/${slug}` : 'new'}`;

export const nameOf = ({ path }: Form, { root }: Editor): string => path.slice(root.length);

/** A file as a writer would pick it from a list. */
export function titleOf(file: string, contentFiles: ContentFile[]): string {
  const { data, route } = contentFiles.find((contentFile) => contentFile.file === file) ?? {};
  return typeof data?.title === 'string' && route ? `${data.title} (${route})` : file;
}
