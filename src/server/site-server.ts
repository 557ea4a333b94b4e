import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Server as NetServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { Health } from '../email/queue/health';
import { newsletterPath } from '../features/newsletter/fields';
import type { Handler } from '../lib/http/handler';
import { healthPath, healthResponse } from './health-response';
import { setHeaders, type Hosting } from './hosting';
import { listen } from './listen';
import { receiveBody, toWebRequest, writeAnswer } from './node-request';
import { sendText } from './send-text';
import { createFileServer } from './static/serve-files';
import { parseTarget } from './static/target';

export interface SiteServerOptions {
  host: string;
  port: number;
  directory: string;
  hosting: Hosting;
  contact: Handler;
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

export async function startSiteServer(options: SiteServerOptions): Promise<SiteServer> {
  const { hosting, headerTimeoutMs = 10_000 } = options;
  const serveFile = createFileServer(options.directory, hosting, options.cacheBytes);
  const handlers = new Map([
    ['/api/contact', options.contact],
    [newsletterPath, options.newsletter],
  ]);
  const answering = new Set<Promise<void>>();
  let isClosing = false;

  async function relay(handle: Handler, query: string, response: ServerResponse): Promise<void> {
    const { req: request } = response;
    const client = { address: request.socket.remoteAddress };
    const body = await receiveBody(request);
    if (!body) return;
    const answer = (async () => {
      await writeAnswer(await handle(toWebRequest(request, query, body), client), response);
    })().catch((error: unknown) => {
      console.error(error);
      sendText(response, 500);
    });
    answering.add(answer);
    await answer;
    answering.delete(answer);
  }

  function route(request: IncomingMessage, response: ServerResponse): void {
    // A client that is keeping its connection busy then opens its next one elsewhere.
    if (isClosing) response.setHeader('connection', 'close');

    const target = parseTarget(request.url ?? '');
    setHeaders(response, hosting, target?.path ?? '/');

    const handle = target && handlers.get(target.path);
    if (handle) return void relay(handle, target.query, response);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(response.setHeader('allow', 'GET, HEAD'), target ? 405 : 400);
    }
    if (target?.path === '/healthz') return sendText(response, 200);
    if (target?.path === healthPath) {
      return void relay(() => options.health().then(healthResponse), '', response);
    }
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
    while (answering.size > 0) await Promise.all(answering);
    server.closeAllConnections();
    await closed;
  }

  return { url: await listen(server, options.host, options.port), close };
}
