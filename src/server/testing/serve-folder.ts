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
    contact: async (_request, response) => void response.end('relayed'),
    newsletter: async (_request, response) => void response.end('subscribed'),
    ...options,
  });
  started.push(server);
  return server;
}
