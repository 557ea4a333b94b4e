import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMailbox } from '../mailbox';
import type { Fault } from '../mailbox/faults';
import type { Message } from '../mailbox/store';

export interface TemporaryMailbox {
  url: string;
  directory: string;
  messages(): Promise<Message[]>;
  fail(...faults: Fault[]): Promise<Response>;
  restart(): Promise<void>;
}

/** A real mailbox on a free port for this test file, emptied before each test. */
export function temporaryMailbox(): TemporaryMailbox {
  let close: () => Promise<void>;
  const start = async () => {
    ({ url: mailbox.url, close } = await startMailbox({ port: 0, directory: mailbox.directory }));
  };

  const mailbox: TemporaryMailbox = {
    url: '',
    directory: mkdtempSync(join(tmpdir(), 'mailbox-')),
    messages: async () => (await fetch(`${mailbox.url}/messages`)).json(),
    fail: (...faults) =>
      fetch(`${mailbox.url}/faults`, { method: 'POST', body: JSON.stringify(faults) }),
    restart: () => close().then(start),
  };

  beforeAll(start);
  beforeEach(async () => {
    await fetch(`${mailbox.url}/messages`, { method: 'DELETE' });
    await fetch(`${mailbox.url}/faults`, { method: 'DELETE' });
  });
  afterAll(async () => {
    await close();
    rmSync(mailbox.directory, { recursive: true });
  });
  return mailbox;
}
