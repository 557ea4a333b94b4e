import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline, type Readable } from 'node:stream';
import { headersFor, type HeaderMap, type Hosting } from '../hosting';
import { sendText } from '../send-text';
import { accepts } from './encodings';
import { FileStore } from './files';
import { indexSite, type Resource, type Variant } from './site-index';
import type { Target } from './target';

export type FileServer = (
  request: IncomingMessage,
  response: ServerResponse,
  target: Target,
) => void;

function chooseVariant({ plain, compressed }: Resource, request: IncomingMessage): Variant {
  const accepted = request.headers['accept-encoding'] ?? '';
  return compressed.find(({ encoding }) => accepts(accepted, encoding)) ?? plain;
}

function isFresh(request: IncomingMessage, etag: string): boolean {
  const known = request.headers['if-none-match'];
  return known !== undefined && (known === '*' || known.includes(etag));
}

/** The query goes before any fragment, and joins one that the destination already has. */
function withQuery(location: string, query: string): string {
  if (query.length <= 1) return location;
  return location.replace(/^[^#]*/, (base) =>
    base.includes('?') ? `${base}&${query.slice(1)}` : base + query,
  );
}

export function createFileServer(
  directory: string,
  hosting: Hosting,
  cacheBytes?: number,
): FileServer {
  const store = new FileStore(cacheBytes);
  const { resources, redirects, notFoundPages } = indexSite(directory, hosting, store);
  const nearestFirst = [...notFoundPages].sort(([a], [b]) => b.length - a.length);

  function send(response: ServerResponse, status: number, variant: Variant, path: string): void {
    const { file, headers } = variant;
    const write = (body?: Buffer | Readable): void => {
      response.writeHead(status, headers);
      if (body === undefined || Buffer.isBuffer(body)) response.end(body);
      // A visitor who leaves mid-download is no error; pipeline closes the file.
      else pipeline(body, response, () => {});
    };
    if (status === 304 || response.req.method === 'HEAD') return write();

    const cached = store.cached(file);
    if (cached) return write(cached);
    store.load(file).then(write, () => sendPlain(response, 503, path, { 'retry-after': '5' }));
  }

  function sendPlain(
    response: ServerResponse,
    status: number,
    path: string,
    own?: HeaderMap,
  ): void {
    sendText(response, status, { ...headersFor(hosting, path), ...own });
  }

  function sendNotFound(request: IncomingMessage, response: ServerResponse, path: string): void {
    const page = nearestFirst.find(([folder]) => `${path}/`.startsWith(`${folder}/`))?.[1];
    if (!page) return sendPlain(response, 404, path);
    const variant = chooseVariant(page, request);
    // The page's own policies win: a looser one for the missing path is not meant for it.
    const headers = {
      ...headersFor(hosting, path),
      ...variant.headers,
      'cache-control': 'no-store',
    };
    send(response, 404, { ...variant, headers }, path);
  }

  return (request, response, { path, query }) => {
    const location = redirects.get(path);
    if (location) return sendPlain(response, 301, path, { location: withQuery(location, query) });

    const resource = resources.get(path);
    if (!resource) return sendNotFound(request, response, path);

    const variant = chooseVariant(resource, request);
    send(response, isFresh(request, variant.file.etag) ? 304 : 200, variant, path);
  };
}
