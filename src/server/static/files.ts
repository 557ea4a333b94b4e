import { createHash } from 'node:crypto';
import { readFileSync, statSync, type Stats } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { LRUCache } from 'lru-cache';

const megabyte = 1024 * 1024;
const largestCachedFile = 4 * megabyte;

export interface StoredFile {
  location: string;
  size: number;
  etag: string;
}

// By content, so that a page keeps its tag across builds and across instances.
const tagOfBytes = (bytes: Buffer): string =>
  `"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`;

const tagOfLargeFile = ({ size, mtimeMs }: Stats): string => `"${size}-${Math.round(mtimeMs)}"`;

/**
 * The bytes of one build. Files are held in memory as far as they fit, and one read later is
 * checked against its tag, so a rebuild on disk can never put new files among old ones.
 */
export class FileStore {
  private readonly cache: LRUCache<StoredFile, Buffer>;

  constructor(capacity: number = 16 * megabyte) {
    this.cache = new LRUCache({ maxSize: capacity, sizeCalculation: (bytes) => bytes.length + 1 });
  }

  add(location: string): StoredFile {
    const stats = statSync(location);
    if (stats.size > largestCachedFile) {
      return { location, size: stats.size, etag: tagOfLargeFile(stats) };
    }
    const bytes = readFileSync(location);
    const file = { location, size: bytes.length, etag: tagOfBytes(bytes) };
    this.cache.set(file, bytes);
    return file;
  }

  cached(file: StoredFile): Buffer | undefined {
    return this.cache.get(file);
  }

  /** Rejects when the file has gone or changed since it was added. */
  async load(file: StoredFile): Promise<Buffer | Readable> {
    if (file.size > largestCachedFile) {
      const handle = await open(file.location);
      if (tagOfLargeFile(await handle.stat()) === file.etag) return handle.createReadStream();
      await handle.close();
    } else {
      const bytes = await readFile(file.location);
      if (tagOfBytes(bytes) === file.etag) {
        this.cache.set(file, bytes);
        return bytes;
      }
    }
    throw new Error(`${file.location} has changed.`);
  }
}
