import { sleep } from '../clock';
import type { SafeQueue } from '../store/fallback';
import type { Taken } from '../store/store';
import { firstCheckMs, postponed, type Attempt } from './attempt';
import type { QueueContext } from './context';
import { nameOf, type Job } from './job';

export interface SenderOptions {
  queue: SafeQueue;
  attempt: Attempt;
  /** Between the starts of two tries. */
  gapMs: number;
  afterAttempt(id: string, next?: Job): void;
}

const maxConcurrent = 32;

/** Takes due jobs from one queue at a steady pace, and tries each. It rests until it is woken. */
export class Sender {
  /** No job is taken after this time. */
  takeUntil = Infinity;

  private readonly running = new Set<Promise<void>>();
  private taking: Promise<void> | undefined;
  private isWoken = false;
  private nextCall = 0;
  private dueTimes: number[] = [];

  constructor(
    private readonly options: SenderOptions,
    private readonly context: QueueContext,
  ) {}

  wake(): void {
    this.isWoken = true;
    this.taking ??= this.takeAll().finally(() => {
      this.taking = undefined;
      if (this.isWoken) this.wake();
    });
  }

  /** Resolves once nothing is due or under way. */
  async idle(): Promise<void> {
    while (this.taking || this.running.size > 0) await Promise.all([this.taking, ...this.running]);
  }

  /** When the first job that it knows of falls due, after `time`. */
  nextDueAfter(time: number): number {
    return Math.min(...this.dueTimes.filter((due) => due > time));
  }

  private rememberDue(due: number): void {
    const now = this.context.clock.now();
    this.dueTimes = [...this.dueTimes.filter((time) => time >= now), due].slice(-100);
  }

  private async takeAll(): Promise<void> {
    const { clock } = this.context;
    for (;;) {
      while (clock.now() < Math.min(this.nextCall, this.takeUntil)) {
        await sleep(clock, Math.min(this.nextCall, this.takeUntil) - clock.now());
      }
      this.isWoken = false;
      if (clock.now() >= this.takeUntil || this.running.size >= maxConcurrent) return;
      const taken = await this.options.queue.take();
      if (!taken) return;
      this.nextCall = Math.max(this.nextCall, clock.now() + this.options.gapMs);
      const run = this.run(taken).finally(() => {
        this.running.delete(run);
        this.wake();
      });
      this.running.add(run);
    }
  }

  private async run({ job, release }: Taken): Promise<void> {
    const { clock, log } = this.context;
    const next = await this.options.attempt(job, this.context).catch((error: Error) => {
      // Only the name: a message could quote the enquiry.
      const failure = {
        cause: `it could not be prepared (${error.name})`,
        nature: 'lasting',
      } as const;
      return postponed(job, failure, clock.now());
    });
    this.nextCall = Math.max(this.nextCall, clock.now() + (next?.failure?.pauseMs ?? 0));
    try {
      await release(next && (await this.unlessChanged(job, next)));
    } catch {
      log(`${nameOf(job)} could not be updated in the queue, and will be tried again`);
      // A store that keeps the old state would hand the job straight back.
      this.nextCall = Math.max(this.nextCall, clock.now() + 1000);
    }
    this.options.afterAttempt(job.id, next);
    // Sending a notification may have queued a delivery check.
    const firstCheck = job.kind === 'notification' && !job.emailId ? clock.now() + firstCheckMs : 0;
    this.rememberDue(next?.due ?? firstCheck);
    if (next && next.due < next.awaitedUntil)
      clock.after(next.due - clock.now(), () => this.wake());
  }

  /** During the try, its visitor may have sent it again or withdrawn it. */
  private async unlessChanged(before: Job, next: Job): Promise<Job | undefined> {
    const latest = await this.options.queue.get(before.id).catch(() => before);
    if (latest?.awaitedUntil === before.awaitedUntil) return next;
    return latest && { ...latest, mayHaveGone: next.mayHaveGone };
  }
}
