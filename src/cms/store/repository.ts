import type { Backend, Submission } from '../decap';

/** A content file under its real name, with its bytes as they were saved. */
export interface StoredFile {
  file: string;
  bytes: Uint8Array;
}

export interface Changes {
  /** True when `changed` is every file, and any other has gone. */
  whole: boolean;
  /** A picture or a download comes without its bytes. */
  changed: { file: string; bytes?: Uint8Array }[];
  removed: string[];
}

/** Saved changes that are not published yet: on GitHub, a pull request. */
export interface Draft {
  page: StoredFile;
  /** The page and its uploads. */
  files: Changes['changed'];
  /** Those of its files that someone has published since the draft was last saved. */
  conflicts: string[];
  /** The page as it was published when the draft was last saved. */
  base(): Promise<Uint8Array | undefined>;
}

/** Where content is kept. Files are named from the content folder. */
export interface Repository {
  /** Since the last call. */
  changes(): Promise<Changes>;
  /** Straight to the published site. */
  commit(written: StoredFile[], removed: string[], message: string): Promise<void>;
  draft(collection: string, slug: string): Promise<Draft | undefined>;
}

export interface SaveOptions {
  newEntry: boolean;
  useWorkflow: boolean;
  collectionName?: string;
  /** Whether there is a draft to add to. */
  unpublished?: boolean;
}

/** A file in the form that Decap uploads byte for byte. */
interface Asset {
  path: string;
  toBase64(): Promise<string>;
}

/** One of Decap's own backends, with the calls that only the store makes. */
export interface InnerBackend extends Omit<Backend, 'persistEntry' | 'unpublishedEntry'> {
  persistEntry(submission: Submission, options: SaveOptions): Promise<unknown>;
  unpublishedEntry(query: {
    id?: string;
    collection?: string;
    slug?: string;
  }): Promise<{ diffs: { path: string; id?: string }[] }>;
  persistMedia(asset: Asset, options: { commitMessage: string }): Promise<unknown>;
  publishUnpublishedEntry(collection: string, slug: string): Promise<unknown>;
}

export const asAsset = (path: string, bytes: Uint8Array): Asset => ({
  path,
  toBase64: async () => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
});
