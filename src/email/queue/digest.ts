import { minuteMs } from '../clock';
import type { QueueContext } from './context';
import { createJob, dueAt, idOf, kindOf, type Job } from './job';

// Held enquiries reach the firm many to an email, one such digest at a time.

const key = 'next';
const max = { members: 500, characters: 500_000 };

/** Each digest of the last day doubles the wait, so a flood that never ends costs 17 emails a day. */
const waitMs = (digestsToday: number): number => Math.min(2 ** digestsToday, 120) * minuteMs;

/** Queues a digest, if enquiries are held and none is under way. */
export async function scheduleDigest({ store, clock }: QueueContext): Promise<void> {
  if ((await store.held.ids()).length === 0) return;
  for (const kind of ['digest', 'check'] as const) {
    if (await store.emails.get(idOf(kind, key))) return;
  }
  const today = (await store.marks('sent')).filter((id) => kindOf(id) === 'digest').length;
  const due = clock.now() + waitMs(today);
  const job = { kind: 'digest', key, reference: 'DIGEST', lane: 'person', content: null } as const;
  await store.emails.put(createJob({ ...job, due, since: due }, clock.now()));
}

export async function chooseMembers(job: Job, context: QueueContext): Promise<Job | undefined> {
  const { store, clock, isMailbox } = context;
  const members: string[] = [];
  let characters = 0;
  // If they do not all fit in one digest, those least likely to be spam go first.
  const waiting: Pick<Job, 'id' | 'rank' | 'since'>[] = [];
  const sizes = new Map<string, number>();
  for (const id of await store.held.ids()) {
    const held = await store.held.get(id);
    if (!held || held.kind === 'damaged' || (isMailbox && held.needsRealMail)) continue;
    waiting.push({ id, rank: held.rank, since: held.since });
    sizes.set(id, JSON.stringify(held.content).length);
  }
  for (const { id } of waiting.sort((a, b) => a.rank - b.rank || a.since - b.since)) {
    if (members.length === max.members || characters > max.characters) break;
    members.push(id);
    characters += sizes.get(id) ?? 0;
  }
  return members.length > 0
    ? dueAt({ ...job, members, needsRealMail: !isMailbox }, clock.now())
    : undefined;
}

export async function readMembers({ members = [] }: Job, { store }: QueueContext): Promise<Job[]> {
  const found: Job[] = [];
  for (const id of members) {
    const job = await store.held.get(id);
    if (job) found.push(job);
  }
  return found;
}
