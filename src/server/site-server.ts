import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Server as NetServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { Health } from '../email/queue/health';
import { formsPath } from '../features/forms/path';
import { newsletterPath } from '../features/newsletter/fields';
import { receiveBody } from '../lib/http/body';
import type { Handler } from '../lib/http/handler';
import { healthPath, healthResponse } from './health-response';
import { setHeaders, type Hosting } from './hosting';
import { listen } from './listen';
import { nodeListener } from './node-listener';
import { sendText } from './send-text';
import { createFileServer } from './static/serve-files';
import { parseTarget } from './static/target';

export interface SiteServerOptions {
  host: string;
  port: number;
  directory: string;
  hosting: Hosting;
  contact: Handler;
  forms: Handler;
  newsletter: Handler;
  health: () => Promise<Health>;
  cacheBytes?: number;
  /** How long a client has to send its headers. It has three times that for the whole request. */
  headerTimeoutMs?: number;
}

export interface SiteServer {
  url: string;
  /** Stops taking connections, and resolves once each whole form post has its answer. */
  close(): Promise<void>;
}

const connectionGraceMs = 1_000;

/** Calls the handler once the body is whole or past the limit, and never if its sender hangs up. */
const afterBody =
  (handle: Handler): Handler =>
  async (request, client) => {
    try {
      // The excess is read and dropped, so that a client that is still sending gets its 413.
      if (!(await receiveBody(request))) request.body?.pipeTo(new WritableStream()).catch(() => {});
    } catch {
      return new Response(null, { status: 400 });
    }
    return handle(request, client);
  };

export async function startSiteServer(options: SiteServerOptions): Promise<SiteServer> {
  const { hosting, headerTimeoutMs = 10_000 } = options;
  const serveFile = createFileServer(options.directory, hosting, options.cacheBytes);
  const forms = new Map([
    ['/api/contact', nodeListener(afterBody(options.contact))],
    [formsPath, nodeListener(afterBody(options.forms))],
    [newsletterPath, nodeListener(afterBody(options.newsletter))],
  ]);
  const sendHealth = nodeListener(() => options.health().then(healthResponse));
  const posts = new Map<IncomingMessage, Promise<unknown>>();
  let isClosing = false;

  function route(request: IncomingMessage, response: ServerResponse): void {
    // A client that is keeping its connection busy then opens its next one elsewhere.
    if (isClosing) response.setHeader('connection', 'close');

    const target = parseTarget(request.url ?? '');
    setHeaders(response, hosting, target?.path ?? '/');

    const endpoint = target?.path.startsWith(formsPath) ? formsPath : target?.path;
    const answer = endpoint && forms.get(endpoint)?.(request, response);
    if (answer)
      return void posts.set(
        request,
        answer.finally(() => posts.delete(request)),
      );
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(response.setHeader('allow', 'GET, HEAD'), target ? 405 : 400);
    }
    if (target?.path === '/healthz') return sendText(response, 200);
    if (target?.path === healthPath) return void sendHealth(request, response);
    void serveFile(response, target);
  }

  const server = createServer(
    {
      headersTimeout: headerTimeoutMs,
      requestTimeout: 3 * headerTimeoutMs,
      connectionsCheckingInterval: headerTimeoutMs / 5,
      // Outlasts a load balancer's usual 60 s, so that it never reuses a closing connection.
      keepAliveTimeout: 65_000,
    },
    route,
  );
  // Drops a client that has stopped reading its answer.
  server.timeout = 6 * headerTimeoutMs;

  async function close(): Promise<void> {
    isClosing = true;
    // http's own close cuts idle connections at once, and with them any request just leaving a client.
    const closed = once(NetServer.prototype.close.call(server), 'close');
    await Promise.race([closed, delay(connectionGraceMs, undefined, { ref: false })]);
    // A post that is half sent is not waited for.
    while ([...posts.keys()].some(({ complete }) => complete)) await Promise.race(posts.values());
    server.closeAllConnections();
    await closed;
  }

  return { url: await listen(server, options.host, options.port), close };
}
