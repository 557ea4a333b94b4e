import { Failure } from '../../src/lib/failure';
import { startServer, type RunningServer } from '../lib/start-server';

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

/** The other site's page at the same path, if it has one. The home page meets `against` itself. */
export async function counterpartOf(route: string, against?: string): Promise<string | undefined> {
  if (!against || route === '/') return against;
  const { href } = new URL(route, against);
  const { ok } = await fetch(href).catch(() => {
    throw new Failure(`${against} does not answer.`);
  });
  return ok ? href : undefined;
}
