import type { Client } from './client-address';

/** For any host that speaks the web's Request and Response. */
export type Handler = (request: Request, client: Client) => Promise<Response>;

/** Messages are for whoever scripts against the API. Visitors read the words in content/. */
export const requestProblems = {
  malformed: { status: 400, message: 'The body must be an object of text fields, in UTF-8.' },
  cross_origin: { status: 403, message: 'Requests from other sites are refused.' },
  too_large: { status: 413, message: 'The request is larger than 256 kB.' },
  unsupported_type: { status: 415, message: 'Send JSON or a URL-encoded form.' },
} as const;

export interface Refused {
  problem: string;
  status: number;
  message: string;
  /** The methods that the address takes. */
  allow: string;
  retryAfterSeconds?: number;
  /** A message for each field that is at fault. */
  fields?: object;
  /** The reference under which a post that could not be sent is kept. */
  kept?: string;
}

function respond(type: string, body: string, refused?: Refused): Response {
  // A reply can hold what the visitor typed, so no cache may keep it.
  const headers = new Headers({
    'Content-Type': `${type}; charset=utf-8`,
    'Cache-Control': 'no-store',
  });
  if (refused?.status === 405) headers.set('Allow', refused.allow);
  if (refused?.retryAfterSeconds) headers.set('Retry-After', String(refused.retryAfterSeconds));
  return new Response(body, { status: refused?.status, headers });
}

export const pageResponse = (html: string, refused?: Refused): Response =>
  respond('text/html', html, refused);

export const seeOther = (location: string): Response =>
  new Response(null, {
    status: 303,
    headers: { Location: encodeURI(decodeURI(location)), 'Cache-Control': 'no-store' },
  });

/** The body has either `data` or `error`, and null for the other. */
export function jsonResponse(data: object, refused?: Refused): Response {
  const envelope = refused
    ? {
        data: null,
        error: {
          name: refused.problem,
          message: refused.message,
          fields: refused.fields,
          kept: refused.kept,
        },
      }
    : { data, error: null };
  return respond('application/json', JSON.stringify(envelope), refused);
}
