import { isData } from '../records';

export type BodyFormat = 'json' | 'form';

export type Body<Name extends string> =
  | { values: Record<Name, string>; problem?: undefined }
  | { problem: 'malformed' | 'too_large' | 'unsupported_type' };

/** Holds 10,000 characters of Arabic or Chinese even as a form post, at up to 9 bytes each. */
export const largestBody = 256 * 1024;

const formats = new Map<string, BodyFormat>([
  ['application/json', 'json'],
  ['application/x-www-form-urlencoded', 'form'],
]);

const received = new WeakMap<Request, Promise<Buffer | undefined>>();

export function formatOf({ headers }: Request): BodyFormat | undefined {
  const [type = ''] = (headers.get('Content-Type') ?? '').split(';');
  return formats.get(type.trim().toLowerCase());
}

/** The named text fields of a JSON or form body. A missing one is empty; others are ignored. */
export async function readBody<Name extends string>(
  request: Request,
  names: readonly Name[],
): Promise<Body<Name>> {
  const format = formatOf(request);
  if (!format) return { problem: 'unsupported_type' };

  try {
    const bytes = await receiveBody(request);
    if (!bytes) return { problem: 'too_large' };

    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    const fields: unknown =
      format === 'json' ? JSON.parse(text) : Object.fromEntries(new URLSearchParams(text));
    if (!isData(fields)) return { problem: 'malformed' };

    const entries = names.map((name) => [name, fields[name] ?? '']);
    if (entries.some(([, value]) => typeof value !== 'string')) return { problem: 'malformed' };
    return { values: Object.fromEntries(entries) as Record<Name, string> };
  } catch {
    // Broken JSON, bytes that are not UTF-8, or a sender who hung up.
    return { problem: 'malformed' };
  }
}

/** The bytes, or nothing if they pass the limit. A request is read once, however often this is called. */
export function receiveBody(request: Request): Promise<Buffer | undefined> {
  const body = received.get(request) ?? readWithinLimit(request);
  received.set(request, body);
  return body;
}

async function readWithinLimit({ headers, body }: Request): Promise<Buffer | undefined> {
  if (Number(headers.get('Content-Length')) > largestBody) return undefined;

  // A chunked body declares no length, so the bytes are counted as they come.
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling the stream would close the connection before the 413 is sent.
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.byteLength;
    if (size > largestBody) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
