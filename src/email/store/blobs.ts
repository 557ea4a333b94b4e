import { getStore, type SetOptions, type Store } from '@netlify/blobs';
import { minuteMs } from '../clock';
import type { Files } from './file-store';

/** Credentials for use outside Netlify. A function gets them from its host. */
export interface BlobsAccess {
  siteID: string;
  token: string;
}

/** The site's own store, which outlasts every deploy. */
export function blobFiles(access?: BlobsAccess): Files {
  // Opened for each call, because a function's token is renewed between requests.
  const blobs = (): Store => getStore({ name: 'postern-queue', consistency: 'strong', ...access });

  // The client reports any answer but 412 as a conditional write that was made.
  async function writeLock(key: string, condition: SetOptions): Promise<boolean> {
    const { modified, etag } = await blobs().set(key, String(Date.now()), condition);
    if (modified && !etag) throw new Error('Netlify Blobs refused a write.');
    return modified;
  }

  /** No function runs for more than a minute, so an older lock has no holder. */
  async function takeOver(key: string): Promise<boolean> {
    const [held] = (await blobs().list({ prefix: key })).blobs;
    const since = Number(await blobs().get(key));
    if (!held || Date.now() - since < minuteMs) return false;
    return writeLock(key, { onlyIfMatch: held.etag });
  }

  return {
    async list(folder) {
      const { blobs: found } = await blobs().list({ prefix: `${folder}/` });
      return found.map(({ key }) => key.slice(folder.length + 1));
    },
    read: async (path) => (await blobs().getWithMetadata(path, { type: 'text' }))?.data,
    write: async (path, text) => void (await blobs().set(path, text)),
    delete: (path) => blobs().delete(path),
    async lock(path) {
      const key = `locks/${path}.lock`;
      const isMine = (await writeLock(key, { onlyIfNew: true })) || (await takeOver(key));
      return isMine ? () => blobs().delete(key) : undefined;
    },
  };
}
