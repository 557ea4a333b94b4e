import { STATUS_CODES } from 'node:http';
import { getRequestListener, RequestError } from '@hono/node-server';
import { Failure } from '../lib/failure';
import type { Handler } from '../lib/http/handler';

export function errorResponse(error: unknown): Response {
  const status = error instanceof RequestError ? 400 : 500;
  if (status === 500) console.error(error instanceof Failure ? error.message : error);
  const headers = { 'cache-control': 'no-store' };
  return new Response(`${STATUS_CODES[status]}\n`, { status, headers });
}

export const nodeListener = (handle: Handler): ReturnType<typeof getRequestListener> =>
  getRequestListener(
    (request, { incoming }) => handle(request, { address: incoming.socket.remoteAddress }),
    {
      errorHandler: errorResponse,
      // HTTP/1.0 need not name a host.
      hostname: 'localhost',
      // Gatsby and the provider's client share this process's Request and Response.
      overrideGlobalObjects: false,
      // It would cut off a slow client 0.5 s after a 413. The request time-out still applies.
      autoCleanupIncoming: false,
    },
  );
