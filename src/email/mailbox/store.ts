import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { payloadSchema, type Payload } from './validate';

const messageSchema = payloadSchema.extend({
  id: z.uuid(),
  /** Its place in the order of arrival, which the clock is too coarse to tell. */
  number: z.number(),
  receivedAt: z.iso.datetime(),
  idempotencyKey: z.string().optional(),
});

export type Message = z.infer<typeof messageSchema>;

export interface Store {
  /** Oldest first. */
  list(): readonly Message[];
  add(payload: Payload, idempotencyKey: string | undefined): Message;
  clear(): void;
}

/**
 * Keeps one JSON file per message, or nothing without a directory. It writes synchronously, so
 * no second call can come between the check of an idempotency key and its use.
 */
export function openStore(directory?: string): Store {
  let messages = directory ? load(directory) : [];

  return {
    list: () => messages,

    add(payload, idempotencyKey) {
      const number = (messages.at(-1)?.number ?? 0) + 1;
      const receivedAt = new Date().toISOString();
      const message = { id: randomUUID(), number, receivedAt, idempotencyKey, ...payload };
      if (directory) save(directory, message);
      messages.push(message);
      return message;
    },

    clear() {
      if (directory) messages.forEach(({ id }) => rmSync(fileOf(directory, id), { force: true }));
      messages = [];
    },
  };
}

const fileOf = (directory: string, id: string): string => join(directory, `${id}.json`);

function save(directory: string, message: Message): void {
  // Someone may have emptied the mailbox by deleting its folder.
  mkdirSync(directory, { recursive: true });
  writeFileSync(fileOf(directory, message.id), JSON.stringify(message, null, 2), { mode: 0o600 });
}

function load(directory: string): Message[] {
  mkdirSync(directory, { recursive: true });
  return readdirSync(directory)
    .flatMap((name) => {
      try {
        return messageSchema.parse(JSON.parse(readFileSync(join(directory, name), 'utf8')));
      } catch {
        // A stray or half-written file must not stop the site from starting.
        return [];
      }
    })
    .sort((a, b) => a.number - b.number);
}
