import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { nameOf } from '../email/queue/job';
import { verifySmtp } from '../email/transport/smtp';
import { Failure } from '../lib/failure';
import { chooseDelivery, describeDelivery } from './delivery';
import { readHosting } from './hosting';
import { openMailbox } from './open-mailbox';
import { openStore } from './open-store';
import { withProxyHints } from './proxy-hints';
import { createRelay, domainOf, startServices } from './relay';
import type { RelayContent } from './relay-content';
import type { Settings } from './settings';
import { startSiteServer } from './site-server';

export interface RunningSite {
  /** What to tell the person who started it. */
  greeting: string;
  /** Takes up what an earlier run left in the queue. */
  startSending(): void;
  close(): Promise<void>;
}

const shutdownMaxWaitMs = 2000;

/** A second route is otherwise first tried in an outage, which is a bad time to find it broken. */
async function reportOnSmtp(address: string, domain: string): Promise<void> {
  const failure = await verifySmtp(address, domain);
  console.log(failure ? `SMTP_URL does not work: ${failure.cause}` : 'SMTP_URL works.');
}

/** Starts the pages, the relay and, if it is wanted, the mailbox. `root` holds public/ and dist/. */
export async function startSite(
  root: string,
  content: RelayContent,
  settings: Settings,
): Promise<RunningSite> {
  const directory = join(root, 'public');
  if (!existsSync(join(directory, 'index.html'))) {
    throw new Failure(`There is no site in ${directory}. Run npm run build first.`);
  }
  const hosting = readHosting(join(root, 'dist', 'hosting.json'));

  const delivery = chooseDelivery(settings);
  const mailbox = delivery.to === 'mailbox' ? await openMailbox(settings) : undefined;
  const { store, description } = await openStore(settings);
  const services = startServices(settings, {
    store,
    content: () => content,
    mailboxUrl: mailbox?.url,
  });
  const { queue, limits } = services;
  // Asked for on each request, because the port is not known until the server listens.
  const localUrl = (): string | undefined => mailbox && server.url;
  const { host, port, trustProxy, shutdownMs } = settings;
  const relay = createRelay(content, { ...services, settings, localUrl });

  const hinted = withProxyHints(trustProxy, console.warn);
  const server = await startSiteServer({
    ...{ host, port, directory, hosting, health: () => queue.health() },
    contact: hinted(relay.contact),
    forms: hinted(relay.forms),
    newsletter: hinted(relay.newsletter),
  });

  return {
    greeting: [
      `Site:    ${server.url}`,
      ...(mailbox ? [`Mailbox: ${mailbox.url}`] : []),
      describeDelivery(delivery),
      description,
    ].join('\n'),

    startSending() {
      void queue.context.store.probe();
      queue.keepSending();
      if (delivery.smtpUrl) void reportOnSmtp(delivery.smtpUrl, domainOf(content));
    },

    async close() {
      const finish = server.close().then(() => queue.drain(shutdownMs, shutdownMaxWaitMs));
      await Promise.race([finish, delay(shutdownMs)]);
      const { backlog } = await queue.health();
      if (backlog > 0) console.log(`Still waiting in the queue: ${backlog}.`);
      for (const job of await queue.context.store.jobsInMemory()) {
        console.log(`${nameOf(job)} given up: it could not be stored, and the server stopped`);
      }
      await limits.close();
      await mailbox?.close();
    },
  };
}
