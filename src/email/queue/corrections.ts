import { digest } from '../../lib/digest';
import { dayMs } from '../clock';
import type { QueueContext } from './context';
import { idOf, type Job } from './job';

// After a failure, a visitor's next post replaces their last. Only their tab's token links the two.

type Version = Pick<Job, 'key' | 'reference' | 'corrects'>;

const tabLifeMs = 7 * dayMs;
const nameOfTab = (token: string): string => digest(token).slice(0, 32);

export async function lastVersion(
  token: string,
  { store }: QueueContext,
): Promise<Version | undefined> {
  const start = `${nameOfTab(token)}.`;
  const mark = (await store.marks('tabs')).findLast((name) => name.startsWith(start));
  const [, key, reference, corrects] = mark?.split('.') ?? [];
  return key && reference ? { key, reference, corrects: corrects || undefined } : undefined;
}

export function saveVersion(token: string, job: Version, context: QueueContext): Promise<void> {
  const name = [nameOfTab(token), job.key, job.reference, job.corrects ?? ''].join('.');
  return context.store.mark('tabs', name, context.clock.now() + tabLifeMs);
}

/** The key and references of a post from a tab that has posted before. */
export function nextVersion(last: Version, { key, reference }: Version): Version {
  if (last.reference === reference) return last;
  // Its own key, so that going back to words that were already sent is a correction too.
  return { key: digest([last.key, key]).slice(0, 32), reference, corrects: last.reference };
}

/** Erases a version's queued jobs. True if its notification was certainly never sent. */
export async function withdraw({ key }: Version, { store }: QueueContext): Promise<boolean> {
  const id = idOf('notification', key);
  const unsent = await store.emails.get(id).catch(() => undefined);
  const wasIdle = await store.emails.remove(id);
  await Promise.all([
    store.emails.remove(idOf('confirmation', key)),
    store.webhooks.remove(idOf('webhook', key)),
    store.held.remove(id),
  ]);
  if (!unsent || !wasIdle || unsent.mayHaveGone) return false;
  return !(await store.marks('sent')).includes(id);
}
