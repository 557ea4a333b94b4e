import type { Provider } from '../email/client';
import { systemClock, type Clock } from '../email/clock';
import type { Letters } from '../email/queue/context';
import { MailQueue, type Pace } from '../email/queue/mail-queue';
import { withFallback } from '../email/store/fallback';
import type { Store } from '../email/store/store';
import type { SendSmtp } from '../email/transport/smtp';
import type { WebhookTarget } from '../email/webhook';

export interface SendingOptions {
  store: Store;
  letters: Letters;
  provider?: Provider;
  isMailbox?: boolean;
  smtp?: SendSmtp;
  webhook?: WebhookTarget;
  callsPerSecond: number;
  perDay: number;
  log: (line: string) => void;
  clock?: Clock;
}

// The provider counts calls as they arrive, and the network can bring two closer together.
const paceMargin = 1.05;

export const gapsFor = (callsPerSecond: number): Pace['gapsMs'] => ({
  emails: (1000 * paceMargin) / callsPerSecond,
  webhooks: 100,
});

/** Sets up every way out of the site, once for the life of the process. */
export function openQueue(options: SendingOptions): MailQueue {
  const { store, callsPerSecond, perDay, clock = systemClock, ...rest } = options;
  const said = new Set<string>();
  function logOnce(line: string): void {
    if (!said.has(line)) rest.log(line);
    said.add(line);
  }
  return new MailQueue(
    { ...rest, store: withFallback(store, clock, rest.log), clock, logOnce },
    { gapsMs: gapsFor(callsPerSecond), perDay },
  );
}
