import { digest } from '../digest';
import { isProof } from '../proof-of-work';
import { memoryCounters, redisCounters } from './counters';

export interface LimitOptions {
  /** Both limits are per hour. */
  perClient?: number;
  perRecipient?: number;
  redisUrl?: string;
  /** Told when Redis fails and comes back. */
  log?: (line: string) => void;
}

export type Verdict =
  | { allowed: true; giveBack: () => Promise<unknown> }
  | { allowed: false; limit: string; retryAfterSeconds: number };

/** Each call takes one from an allowance. Resends of one fingerprint take only one between them. */
export interface Limits {
  /** Where clients cannot be told apart, there is no `client`, and no limit. */
  ofClient(kind: string, client: string | undefined): Promise<Verdict>;
  /** Distinct posts, sent or not. Well above what a person needs in an outage. */
  ofTries(kind: string, client: string | undefined, fingerprint: string): Promise<Verdict>;
  ofRecipient(kind: string, recipient: string, fingerprint: string): Promise<Verdict>;
  /** For the whole site, in a day, whatever the provider's plan. */
  ofConfirmations(fingerprint: string): Promise<Verdict>;
  /** Whether a proof of work is sound, and has served no other post today. */
  isProven(proof: string | undefined, fingerprint: string): Promise<boolean>;
  /** Notes that something happened today, and tells whether it had already. */
  isRepeat(fingerprint: string): Promise<boolean>;
  close(): Promise<void>;
}

const extraTries = 20;
export const confirmationsPerDay = 1000;
const free: Verdict = { allowed: true, giveBack: async () => undefined };

/** Capitals, a +tag and Gmail's dots all lead to the same inbox. */
function inboxOf(address: string): string {
  const [local = '', domain = ''] = address.toLowerCase().split('@');
  const untagged = local.replace(/\+.*/, '');
  const isGmail = domain === 'gmail.com' || domain === 'googlemail.com';
  return isGmail ? `${untagged.replaceAll('.', '')}@gmail.com` : `${untagged}@${domain}`;
}

interface Claim {
  limit: string;
  /** What is counted, and for whom. */
  count: [kind: string, who: string];
  max: number;
  hours?: number;
  fingerprint?: string;
}

export function createLimits({
  perClient = 10,
  perRecipient = 3,
  redisUrl,
  log = console.warn,
}: LimitOptions = {}): Limits {
  const counters = redisUrl ? redisCounters(redisUrl, log) : memoryCounters();

  async function take({
    limit,
    count: [kind, who],
    max,
    hours,
    fingerprint,
  }: Claim): Promise<Verdict> {
    const tally = (amount: number) => counters.add(`${kind}:${digest(who)}`, amount, hours);
    const once = async (amount: number): Promise<number> =>
      fingerprint
        ? (await counters.add(`${kind}:once:${digest([who, fingerprint])}`, amount, hours)).count
        : 0;

    if ((await once(0)) > 0) return free;
    const { count, secondsLeft } = await tally(1);
    if (count > max) {
      await tally(-1);
      return { allowed: false, limit, retryAfterSeconds: secondsLeft };
    }
    const giveBack = (): Promise<unknown> => Promise.all([tally(-1), once(-1)]);
    // Another request took it for the same message in the meantime.
    if ((await once(1)) > 1) return giveBack().then(() => free);
    return { allowed: true, giveBack };
  }

  const maxTries = perClient + extraTries;
  return {
    ofClient: async (kind, client) =>
      client ? take({ limit: 'client', count: [`${kind}:client`, client], max: perClient }) : free,
    ofTries: async (kind, client, fingerprint) =>
      client
        ? take({ limit: 'tries', count: [`${kind}:tries`, client], max: maxTries, fingerprint })
        : free,
    ofRecipient: (kind, to, fingerprint) =>
      take({ limit: 'recipient', count: [kind, inboxOf(to)], max: perRecipient, fingerprint }),
    ofConfirmations: (fingerprint) =>
      take({
        limit: 'site',
        count: ['site', ''],
        max: confirmationsPerDay,
        hours: 24,
        fingerprint,
      }),
    async isProven(proof, fingerprint) {
      if (!proof || !(await isProof(proof))) return false;
      const claim = { limit: 'proof', max: 1, hours: 24, fingerprint };
      return (await take({ ...claim, count: ['proof', proof] })).allowed;
    },
    isRepeat: async (fingerprint) => (await counters.add(`seen:${fingerprint}`, 1, 24)).count > 1,
    close: () => counters.close(),
  };
}
