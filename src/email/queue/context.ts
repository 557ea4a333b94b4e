import type { Email, Provider } from '../client';
import type { Clock } from '../clock';
import type { SafeStore } from '../store/fallback';
import type { SendSmtp } from '../transport/smtp';
import type { WebhookTarget } from '../webhook';
import type { Job } from './job';

/** What the queue asks of the site. */
export interface Letters {
  /** `members` are a digest's held jobs. */
  write(job: Job, members: Job[]): Email;
  /** Why no confirmation may follow this notification, if none may. */
  whyNotConfirm(job: Job): Promise<string | undefined>;
}

/** What every part of the queue works with. */
export interface QueueContext {
  store: SafeStore;
  letters: Letters;
  provider?: Provider;
  /** The provider is the local mailbox. */
  isMailbox?: boolean;
  smtp?: SendSmtp;
  webhook?: WebhookTarget;
  clock: Clock;
  log(line: string): void;
  /** Logs a line only the first time. */
  logOnce(line: string): void;
}
