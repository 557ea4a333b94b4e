import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createMailbox } from './app';
import { openStore } from './store';

export { mailboxKey, refusedKey } from './validate';

export interface MailboxOptions {
  /** 0 takes any free port. */
  port: number;
  directory: string;
}

export interface RunningMailbox {
  url: string;
  close(): Promise<void>;
}

/** Stands in for the email provider, on loopback only. Rejects if it cannot listen. */
export async function startMailbox({ port, directory }: MailboxOptions): Promise<RunningMailbox> {
  const app = createMailbox(openStore(directory));
  const server = createServer(
    getRequestListener(
      (request, { incoming }) => app.fetch(request, { hangUp: () => incoming.socket.destroy() }),
      // The site's server shares this process, and its Request and Response are not ours to swap.
      { overrideGlobalObjects: false },
    ),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        // A call that was told to hang would hold the server open.
        server.closeAllConnections();
      }),
  };
}
