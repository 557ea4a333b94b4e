import { startSiteServer, type SiteServer, type SiteServerOptions } from '../site-server';

const started: SiteServer[] = [];

afterAll(() => Promise.all(started.map((server) => server.close())));

export async function serveFolder(
  directory: string,
  options?: Partial<SiteServerOptions>,
): Promise<SiteServer> {
  const server = await startSiteServer({
    host: '127.0.0.1',
    port: 0,
    directory,
    hosting: { headers: [], redirects: [] },
    contact: async () => new Response('relayed'),
    forms: async () => new Response('posted'),
    newsletter: async () => new Response('subscribed'),
    health: async () => ({ status: 'ok', backlog: 0 }),
    ...options,
  });
  started.push(server);
  return server;
}
