import { STATUS_CODES, type ServerResponse } from 'node:http';
import type { HeaderMap } from './hosting';

/** Answers with the status's own name. Never cached, whatever the rules for that path say. */
export function sendText(response: ServerResponse, status: number, headers: HeaderMap): void {
  const body = `${STATUS_CODES[status]}\n`;
  response.writeHead(status, {
    ...headers,
    'cache-control': 'no-store',
    'content-type': 'text/plain; charset=utf-8',
    'content-length': body.length,
  });
  response.end(body);
}
