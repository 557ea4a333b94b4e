import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import type { RelayContent } from '../build/relay-content';
import { chooseDelivery, describeDelivery, providerFor } from './delivery';
import { Failure } from './failure';
import { readHosting } from './hosting';
import { openMailbox } from './open-mailbox';
import { createRelay, limitsFor } from './relay';
import type { Settings } from './settings';
import { startSiteServer } from './site-server';

export interface RunningSite {
  /** What to tell the person who started it. */
  greeting: string;
  close(): Promise<void>;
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
  const limits = limitsFor(settings);
  const relay = createRelay(content, settings, providerFor(delivery, mailbox?.url), limits);
  const contact = getRequestListener(
    (request, { incoming }) => relay(request, { address: incoming.socket.remoteAddress }),
    { overrideGlobalObjects: false },
  );

  const { host, port } = settings;
  const server = await startSiteServer({ host, port, directory, hosting, contact });

  return {
    greeting: [
      `Site:    ${server.url}`,
      ...(mailbox ? [`Mailbox: ${mailbox.url}`] : []),
      describeDelivery(delivery),
    ].join('\n'),

    // An enquiry in flight still needs the limits and the mailbox.
    async close() {
      await server.close();
      await limits.close();
      await mailbox?.close();
    },
  };
}
