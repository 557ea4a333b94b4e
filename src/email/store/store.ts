import type { Job } from '../queue/job';

/** A job that no other process can take until it is released, or this one dies. */
export interface Taken {
  job: Job;
  /** Puts `next` in the job's place. With nothing, the job is erased. */
  release(next?: Job): Promise<void>;
}

export interface Queue {
  /** Adds a job, or replaces the one with its id. */
  put(job: Job): Promise<void>;
  get(id: string): Promise<Job | undefined>;
  ids(): Promise<string[]>;
  /** The due job with the lowest rank. */
  take(): Promise<Taken | undefined>;
  /** Erases a job, even one that is taken. True if it was there and nobody had taken it. */
  remove(id: string): Promise<boolean>;
}

export const queueNames = ['emails', 'webhooks', 'held'] as const;
export type QueueName = (typeof queueNames)[number];

/** Where jobs wait. It knows nothing of what they mean, and rejects when it cannot be reached. */
export interface Store extends Record<QueueName, Queue> {
  /** Remembers a short name until `expires`. A name holds nothing that a visitor typed. */
  mark(list: string, name: string, expires: number): Promise<void>;
  /** The names that have not expired, soonest to expire first. */
  marks(list: string): Promise<string[]>;
  close(): Promise<void>;
}

export const byQueue = <Value>(valueOf: (name: QueueName) => Value): Record<QueueName, Value> => ({
  emails: valueOf('emails'),
  webhooks: valueOf('webhooks'),
  held: valueOf('held'),
});
