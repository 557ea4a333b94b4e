import { parseArgs } from 'node:util';
import { stuckBecause } from '../email/queue/health';
import type { Job } from '../email/queue/job';
import { fileStore } from '../email/store/file-store';
import { queueNames, type QueueName, type Store } from '../email/store/store';
import { readText, type Environment } from '../lib/environment';
import { Failure } from '../lib/failure';
import { openStore, type OpenedStore } from './open-store';
import { readSettings } from './settings';

const usage = 'Usage: queue [--json | --drop REFERENCE]';
const timeoutMs = 10_000;

function readOptions(args: string[]): { json?: boolean; drop?: string } {
  try {
    const options = { json: { type: 'boolean' }, drop: { type: 'string' } } as const;
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new Failure(`${(error as Error).message}\n${usage}`);
  }
}

async function storeFor(env: Environment): Promise<OpenedStore> {
  const [siteID, token] = ['NETLIFY_SITE_ID', 'NETLIFY_AUTH_TOKEN'].map((name) =>
    readText(env, name),
  );
  const access = siteID && token ? { siteID, token } : undefined;
  if (!access && !readText(env, 'NETLIFY_BLOBS_CONTEXT')) return openStore(readSettings(env));
  const { blobFiles } = await import('../email/store/blobs');
  return { store: fileStore(blobFiles(access)), description: 'The queue is in Netlify Blobs.' };
}

interface Waiting {
  queue: QueueName;
  job: Job;
}

async function* everyJob(store: Store): AsyncGenerator<Waiting> {
  for (const queue of queueNames) {
    for (const id of await store[queue].ids()) {
      const job = await store[queue].get(id);
      if (job) yield { queue, job };
    }
  }
}

function why({ queue, job }: Waiting): string {
  if (queue === 'held') return [job.failure?.cause ?? [], 'held for the digest'].flat().join('; ');
  const usual = job.emailId ? 'sent, and awaiting delivery' : 'waiting its turn';
  return stuckBecause(job, Date.now()) ?? job.failure?.cause ?? usual;
}

function summaryOf(waiting: Waiting): Record<'since' | 'reference' | 'kind' | 'why', string> {
  const { since, reference, kind } = waiting.job;
  return { since: new Date(since).toISOString(), reference, kind, why: why(waiting) };
}

async function drop(store: Store, reference: string): Promise<string> {
  let erased = 0;
  for await (const { queue, job } of everyJob(store)) {
    if (job.reference.toUpperCase() !== reference.trim().toUpperCase()) continue;
    await store[queue].remove(job.id);
    erased += 1;
  }
  if (erased === 0) throw new Failure(`Nothing waits under ${JSON.stringify(reference)}.`);
  return `Erased all that waited under ${reference}.`;
}

// JSON escapes most control characters. These too could steer a terminal or reorder its lines.
const asText = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

async function list({ store, description }: OpenedStore, isWhole?: boolean): Promise<string> {
  const rows = [];
  for await (const waiting of everyJob(store)) {
    const { lane, corrects, content } = waiting.job;
    rows.push({ ...summaryOf(waiting), ...(isWhole && { lane, corrects, content }) });
  }
  rows.sort((a, b) => a.since.localeCompare(b.since));
  if (isWhole) return asText(rows);
  const lines = rows.map((row) =>
    [row.since, row.reference, row.kind.padEnd(12), row.why].join('  '),
  );
  return [description, ...lines, `Waiting: ${rows.length}.`].join('\n');
}

/** `npm run queue` and `postern-site queue`. Resolves to what to print. */
export async function runQueueCommand(args: string[], env: Environment): Promise<string> {
  const options = readOptions(args);
  const opened = await storeFor(env);
  let timer: NodeJS.Timeout | undefined;
  try {
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('no answer')), timeoutMs);
    });
    await Promise.race([opened.store.emails.ids(), silence]).catch(
      (error: NodeJS.ErrnoException) => {
        throw new Failure(
          `${opened.description} It cannot be read: ${error.code ?? error.message}.`,
        );
      },
    );
    return await (options.drop === undefined
      ? list(opened, options.json)
      : drop(opened.store, options.drop));
  } finally {
    clearTimeout(timer);
    await opened.store.close();
  }
}
