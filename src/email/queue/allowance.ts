import type { QueueContext } from './context';
import { idOf, keyOf, kindOf, type Job, type Lane } from './job';

/** A post gets emails of its own while the last 24 hours' use is under this share of the plan. */
const shares: Record<Lane, Record<'notification' | 'link', number>> = {
  suspect: { notification: 0.25, link: 0 },
  unproven: { notification: 0.5, link: 0.6 },
  person: { notification: 0.9, link: 0.8 },
};

/** The queue's limit. The last 1,000 places are kept for posts with a proof of work. */
export const mostWaiting: Record<Lane, number> = {
  suspect: 10_000,
  unproven: 10_000,
  person: 11_000,
};

/** `over` is past its share of the day's emails, and `full` is past the queue's limit. */
export type Admission = 'send' | 'over' | 'full';

interface QueueCounts {
  /** The emails that went in the last day, and those that wait to go. */
  emails: Set<string>;
  held: Set<string>;
  /** The keys of all that wait. */
  waiting: Set<string>;
}

const countsCacheMs = 1000;
/** Long enough for a post that was let in to have reached the store. */
const inTransitMs = 10_000;

/** A notification will be followed by its confirmation. */
const emailsOf = (id: string, lane?: Lane): string[] =>
  kindOf(id) === 'notification' && lane !== 'suspect'
    ? [id, idOf('confirmation', keyOf(id))]
    : [id];

/** Decides what becomes of each new post. `perDay` is the provider's plan, and 0 is no limit. */
export function createAllowance(
  { store, clock }: QueueContext,
  perDay: number,
): (job: Job) => Promise<Admission> {
  let recent: { emails: string[]; at: number }[] = [];
  let latest: { counts: Promise<QueueCounts>; at: number } | undefined;

  async function count(): Promise<QueueCounts> {
    const [queued, held] = await Promise.all([store.emails.ids(), store.held.ids()]);
    const unsent = queued.filter((id) => kindOf(id) !== 'check');
    const sent = perDay > 0 ? await store.marks('sent') : [];
    recent = recent.filter(({ at }) => clock.now() - at < inTransitMs);
    const coming = [
      ...unsent.flatMap((id) => emailsOf(id)),
      ...recent.flatMap((one) => one.emails),
    ];
    return {
      emails: new Set([...sent, ...coming]),
      held: new Set(held),
      waiting: new Set([...unsent, ...held].map(keyOf)),
    };
  }

  return async ({ id, key, kind, lane }) => {
    // Posts in a burst share and update one cached count, so the limit holds with few reads.
    if (!latest || clock.now() - latest.at >= countsCacheMs) {
      latest = { counts: count(), at: clock.now() };
    }
    const { emails, held, waiting } = await latest.counts;
    if (emails.has(id)) return 'send';
    if (held.has(id)) return 'over';
    if (waiting.size >= mostWaiting[lane]) return 'full';

    const own = emailsOf(id, lane);
    const share = shares[lane][kind === 'link' ? kind : 'notification'];
    const isOver = perDay > 0 && emails.size + own.length > share * perDay;
    if (!isOver || kind !== 'link') waiting.add(key);
    if (isOver) return 'over';
    for (const email of own) emails.add(email);
    recent.push({ emails: own, at: clock.now() });
    return 'send';
  };
}
