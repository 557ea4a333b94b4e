import { EventEmitter, once } from 'node:events';
import { digest } from '../../lib/digest';
import { dayMs, sleep, systemClock, withTimeout, type Clock } from '../clock';
import { withFallback } from '../store/fallback';
import type { Store } from '../store/store';
import type { WebhookEvent } from '../webhook';
import { createAllowance, mostWaiting, type Admission } from './allowance';
import { attemptEmail, attemptWebhook, type Attempt } from './attempt';
import type { QueueContext } from './context';
import { scheduleDigest } from './digest';
import { emailFault, healthOf, type Health } from './health';
import { createJob, type Job } from './job';
import { Sender } from './sender';
import { submit, type Receipt, type Submission } from './submit';

export interface SendingOptions extends Omit<QueueContext, 'store' | 'clock' | 'logOnce'> {
  store: Store;
  clock?: Clock;
  callsPerSecond: number;
  /** The emails a day that the provider's plan allows. 0 is no limit. */
  perDay: number;
}

// The provider counts calls as they arrive, and the network can bring two closer together.
const paceMargin = 1.05;

/** Between two calls to the provider, and between two posts to the webhook. */
export const gapsFor = (callsPerSecond: number): Record<'emails' | 'webhooks', number> => ({
  emails: (1000 * paceMargin) / callsPerSecond,
  webhooks: 100,
});

const tickMs = 1000;
const reviewIntervalMs = 30_000;

/** The one way out of the site, for emails and webhook posts. */
export class MailQueue {
  readonly context: QueueContext;
  readonly admit: (job: Job) => Promise<Admission>;
  private readonly senders: [emails: Sender, webhooks: Sender];
  private readonly tries = new EventEmitter().setMaxListeners(0);
  private lastFailed: string | undefined;
  private reviewAt = 0;
  private reviewing: Promise<void> | undefined;
  private pendingHealth: Promise<Health> | undefined;
  private stopTicking: (() => void) | undefined;

  constructor({ store, clock = systemClock, callsPerSecond, perDay, ...rest }: SendingOptions) {
    const said = new Set<string>();
    function logOnce(line: string): void {
      if (!said.has(line)) rest.log(line);
      said.add(line);
    }
    const context = { ...rest, store: withFallback(store, clock, rest.log), clock, logOnce };
    const gapsMs = gapsFor(callsPerSecond);
    const sender = (name: keyof typeof gapsMs, attempt: Attempt): Sender => {
      const afterAttempt = (id: string, next?: Job): void => {
        this.tries.emit(id);
        if (name === 'emails' && next?.failure) this.lastFailed = next.id;
        this.reviewAt = 0;
      };
      const queue = context.store[name];
      return new Sender({ queue, attempt, gapMs: gapsMs[name], afterAttempt }, context);
    };
    this.context = context;
    this.admit = createAllowance(context, perDay);
    this.senders = [sender('emails', attemptEmail), sender('webhooks', attemptWebhook)];
  }

  /** Starts the sending, and resolves after this process's next try at the job, or after `timeMs`. */
  async nextTry(id: string, timeMs: number): Promise<void> {
    await withTimeout(this.context.clock, Math.max(0, timeMs), (signal) => {
      this.senders[0].wake();
      return once(this.tries, id, { signal });
    }).catch(() => undefined);
  }

  async submit(submission: Submission): Promise<Receipt> {
    for (const sender of this.senders) sender.takeUntil = Infinity;
    const receipt = await submit(submission, this);
    this.reviewAt = 0;
    return receipt;
  }

  /** The health route is public, so concurrent requests share one read of the store. */
  health(): Promise<Health> {
    const pendingHealth = (this.pendingHealth ??= healthOf(this.context, this.lastFailed));
    return pendingHealth.finally(() => (this.pendingHealth = undefined));
  }

  /** For a server: looks for due jobs every second, until `drain` is called. */
  keepSending(): void {
    this.tick();
    this.stopTicking = this.context.clock.after(tickMs, () => this.keepSending());
  }

  /**
   * Sends the due jobs, and waits for retries that fall due within `maxWaitMs`. It takes no job
   * after `timeMs`, and resolves when the jobs that it took are done.
   */
  async drain(timeMs: number, maxWaitMs: number): Promise<void> {
    const { clock } = this.context;
    const end = clock.now() + timeMs;
    this.stopTicking?.();
    for (const sender of this.senders) sender.takeUntil = end;
    for (;;) {
      const started = clock.now();
      await this.settle();
      const next = Math.min(...this.senders.map((sender) => sender.nextDueAfter(started)));
      if (next > Math.min(end, clock.now() + maxWaitMs) || clock.now() >= end) return;
      await sleep(clock, next - clock.now());
    }
  }

  private async settle(): Promise<void> {
    for (const sender of this.senders) sender.wake();
    await Promise.all(this.senders.map((sender) => sender.idle()));
    await this.reviewing;
    await this.review();
    // The review may have queued a webhook post.
    await Promise.all(this.senders.map((sender) => sender.idle()));
  }

  private tick(): void {
    for (const sender of this.senders) sender.wake();
    if (this.context.clock.now() >= this.reviewAt) void this.review();
  }

  private review(): Promise<void> {
    this.reviewAt = this.context.clock.now() + reviewIntervalMs;
    // Rejections are ignored, because the store logs its own failures.
    return (this.reviewing ??= Promise.allSettled([
      scheduleDigest(this.context),
      this.reportOutage(),
    ]).then(() => (this.reviewing = undefined)));
  }

  /** Tells the log and the webhook when an outage starts and ends. */
  private async reportOutage(): Promise<void> {
    const { store, clock, log } = this.context;
    const { cause, since } = (await emailFault(this.context, this.lastFailed)) ?? {};
    const type = cause ? 'sending.failed' : 'sending.recovered';
    const last = (await store.marks('outage')).at(-1);
    if ((last ?? 'sending.recovered').startsWith(type)) return;
    // Instances that notice the same change make the same job, which is posted only once.
    const key = digest(last ?? since).slice(0, 32);
    await store.mark('outage', `${type}.${key}`, clock.now() + 7 * dayMs);

    const text = cause
      ? `Enquiries cannot be emailed: ${cause}`
      : 'Enquiries are being emailed again.';
    log(text);
    await this.announce(
      { id: `sending_${key}`, type, text, data: { cause } },
      { key, reference: type },
    );
  }

  /** Queues a post to the webhook, if there is one. */
  async announce(
    content: WebhookEvent,
    { key, reference }: Pick<Job, 'key' | 'reference'>,
  ): Promise<void> {
    const { webhook, store, clock, log } = this.context;
    if (!webhook) return;
    try {
      if ((await store.webhooks.ids()).length >= mostWaiting.person)
        throw new Error('the queue is full');
      const job = { kind: 'webhook', lane: 'person', key, reference, content } as const;
      await store.webhooks.put(createJob(job, clock.now()));
    } catch (error) {
      log(`webhook ${reference} left out: ${(error as Error).message}`);
    }
    for (const sender of this.senders) sender.wake();
  }
}
