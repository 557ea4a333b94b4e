import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../src/server/failure';
import { startServer, type RunningServer } from '../lib/start-server';

export function sitemapRoutes(root: string): string[] {
  const folder = join(root, 'public');
  const routes = readdirSync(folder)
    .filter((name) => /^sitemap.*\.xml$/.test(name))
    .flatMap((name) => [
      ...readFileSync(join(folder, name), 'utf8').matchAll(/<url>\s*<loc>(.+?)</g),
    ])
    .map(([, address = '']) => new URL(address).pathname);
  if (routes.length === 0) throw new Failure('The build has no sitemap. Name pages with --routes.');
  return routes.sort();
}

/** The real server, with no way to send mail, for as long as `use` takes. */
export async function withServer<Result>(
  root: string,
  use: (server: RunningServer) => Promise<Result>,
): Promise<Result> {
  const server = await startServer(root, { USE_MAILBOX: '1', MAILBOX_PORT: '0', REDIS_URL: '' });
  try {
    return await use(server);
  } finally {
    await server.stop();
  }
}

/** A mistyped route fails at once, and not minutes into the run. */
export async function checkRoutes(url: string, routes: string[]): Promise<void> {
  for (const route of routes) {
    const { status } = await fetch(url + route, { method: 'HEAD', redirect: 'manual' });
    if (status !== 200) throw new Failure(`${route} is not a page: it answers ${status}.`);
  }
}
