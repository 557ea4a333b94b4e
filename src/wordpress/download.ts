import { limits } from '../content/limits';

/** Its message says why a file was not brought. */
export class NotBrought extends Error {}

export interface DownloadLimits {
  bytes: number;
  timeMs: number;
}

export const usualLimits: DownloadLimits = {
  bytes: limits.imageMegabytes * 2 ** 20,
  timeMs: 30_000,
};

const mostRedirects = 4;
const mostSilences = 8;

export const tooBig = ({ bytes }: DownloadLimits): NotBrought =>
  new NotBrought(`is over the limit of ${Math.round(bytes / 2 ** 20)} MB`);

/** Fetches from one site, and follows no redirect away from it. */
export function downloaderFor(
  isAllowed: (url: URL) => boolean,
  bounds: DownloadLimits,
): (url: URL) => Promise<Buffer> {
  let silences = 0;

  async function read(url: URL, signal: AbortSignal, redirects = 0): Promise<Buffer> {
    if (!isAllowed(url)) throw new NotBrought(`leads to another site, ${url.host}`);
    const response = await fetch(url, { redirect: 'manual', signal });
    silences = 0;
    if (!response.ok) {
      await response.body?.cancel();
      const next = URL.parse(response.headers.get('Location') ?? '', url.href);
      const follows = next && response.status < 400 && redirects < mostRedirects;
      if (follows) return read(next, signal, redirects + 1);
      throw new NotBrought(`was answered with ${response.status}`);
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.byteLength;
      if (size > bounds.bytes) throw tooBig(bounds);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  return async (url) => {
    // Otherwise a site that is down would cost the whole time limit for each of its pictures.
    if (silences >= mostSilences)
      throw new NotBrought('was not tried, as the old site is not answering');
    const signal = AbortSignal.timeout(bounds.timeMs);
    return read(url, signal).catch((error: unknown) => {
      if (error instanceof NotBrought) throw error;
      silences += 1;
      throw new NotBrought(
        signal.aborted ? `took over ${bounds.timeMs / 1000} s` : 'could not be fetched',
      );
    });
  };
}
