import { accessSync, constants, existsSync, lstatSync, mkdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gapsFor } from '../email/queue/mail-queue';
import { fileStore } from '../email/store/file-store';
import { folderFiles } from '../email/store/folder';
import type { Store } from '../email/store/store';
import { digest } from '../lib/digest';
import { Failure } from '../lib/failure';
import type { Settings } from './settings';

export interface OpenedStore {
  store: Store;
  /** For the person who started it. */
  description: string;
}

function isWritable(folder: string): boolean {
  try {
    accessSync(existsSync(folder) ? folder : '.', constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The same after a restart, and apart from any other user's or site's. */
function temporaryFolder(): string {
  const uid = process.getuid?.();
  const program = realpathSync(process.argv[1] ?? '.');
  const folder = join(tmpdir(), `postern-site-${digest([uid, program]).slice(0, 16)}`);
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch {
    // It is there already, or else the store will say that it cannot be written.
  }
  // Anyone can make a folder of this name first, and would then read every enquiry.
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (stats && uid !== undefined && (stats.uid !== uid || !stats.isDirectory())) {
    throw new Failure(`${folder} belongs to another user. Set DATA_DIR.`);
  }
  return folder;
}

/** Redis if it is set, and otherwise a folder. Netlify's functions use Blobs instead. */
export async function openStore(settings: Settings): Promise<OpenedStore> {
  const { redisUrl, dataDirectory, callsPerSecond } = settings;
  if (redisUrl) {
    // Loaded only now, so that a server without Redis starts as quickly as before.
    const { redisStore } = await import('../email/store/redis');
    const store = redisStore(redisUrl, gapsFor(callsPerSecond));
    return { store, description: `The queue is in Redis, at ${new URL(redisUrl).host}.` };
  }

  const isTemporary = !dataDirectory && !isWritable('.data');
  const folder = isTemporary ? temporaryFolder() : resolve(dataDirectory ?? '.data');
  const warning = isTemporary
    ? ' That is a temporary folder, which a restart may empty. Set DATA_DIR, or StateDirectory= under systemd.'
    : '';
  return {
    store: fileStore(folderFiles(join(folder, 'queue'))),
    description: `The queue is in ${folder}.${warning}`,
  };
}
