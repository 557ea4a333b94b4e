import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { mailboxKey, startMailbox } from '../../src/email/mailbox';
import type { Message } from '../../src/email/mailbox/store';
import type { Health } from '../../src/email/queue/health';
import type { Environment } from '../../src/lib/environment';
import { localMailOnly } from '../build/build-example';
import { interrupted, projectRoot } from '../lib/processes';
import { startServer, type RunningServer } from '../lib/start-server';

/** An empty mailbox that plays the provider, and servers that share one queue. */
export interface Rig {
  dataDirectory: string;
  start(settings: Environment): Promise<RunningServer>;
  steer(what: 'plan' | 'faults', how: object): Promise<unknown>;
  mail(): Promise<Message[]>;
  /** Or until five minutes have passed. */
  untilEmpty(site: string): Promise<void>;
}

const post = (url: string, body: object, headers: object = {}): Promise<Response> =>
  fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

export const addressOf = (visitor: number): string => `visitor${visitor}@mail.example`;

/** How many notifications and how many confirmations went for a visitor. */
export const copiesOf = (visitor: number, mail: Message[]): number[] => [
  mail.filter(({ reply_to }) => reply_to === addressOf(visitor)).length,
  mail.filter(({ to }) => to.includes(addressOf(visitor))).length,
];

/** `isSafe` if the visitor is told that it was sent or kept. */
export async function enquire(
  site: string,
  visitor: number,
  more: object = {},
): Promise<{ timeMs: number; isSafe: boolean }> {
  const started = performance.now();
  const names = { firstName: 'Ada', lastName: 'Lovelace', company: 'Engines' };
  const enquiry = {
    ...names,
    email: addressOf(visitor),
    message: 'A test in May, please.',
    ...more,
  };
  const client = { 'X-Forwarded-For': `2001:db8:${visitor.toString(16)}::1` };
  const isSafe = await post(`${site}/api/contact`, enquiry, client)
    .then((answer) => answer.json() as Promise<{ error: { kept?: string } | null }>)
    .then(({ error }) => !error || Boolean(error.kept))
    .catch(() => false);
  return { timeMs: performance.now() - started, isSafe };
}

export const healthOf = async (site: string): Promise<Health> =>
  (await fetch(`${site}/healthz/sending`)).json() as Promise<Health>;

export async function withProvider<Result>(use: (rig: Rig) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'postern-bench-'));
  const mailbox = await startMailbox({ port: 0, directory: join(folder, 'mail') });
  const dataDirectory = join(folder, 'data');
  const servers: RunningServer[] = [];
  try {
    return await use({
      dataDirectory,
      async start(settings) {
        const server = await startServer(projectRoot, {
          ...{ ...localMailOnly, USE_MAILBOX: '', TRUST_PROXY: '1', DATA_DIR: dataDirectory },
          ...{ EMAIL_API_KEY: mailboxKey, EMAIL_API_URL: mailbox.url },
          ...{ EMAIL_RATE_LIMIT: '', EMAIL_DAILY_LIMIT: '', ...settings },
        });
        servers.push(server);
        return server;
      },
      steer: (what, how) => post(`${mailbox.url}/${what}`, how),
      mail: async () => (await fetch(`${mailbox.url}/messages`)).json() as Promise<Message[]>,
      async untilEmpty(site) {
        const end = Date.now() + 300_000;
        while ((await healthOf(site)).backlog > 0 && Date.now() < end) {
          await delay(250, undefined, { signal: interrupted });
        }
      },
    });
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
    await mailbox.close();
    rmSync(folder, { recursive: true });
  }
}
