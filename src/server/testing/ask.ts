import { once } from 'node:events';
import { request, type IncomingHttpHeaders, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** Unlike fetch, sends the path untouched, follows no redirect and unpacks nothing. */
export async function ask(url: string, path: string, options?: RequestOptions): Promise<Answer> {
  const [response] = await once(request(url, { path, agent: false, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
