import { isRetired } from '../content/moves';
import { toProblem, type FieldFault, type FieldPath, type Problem } from '../content/problem';
import { redirectsFile } from '../content/redirects/match';
import { typedAddress, valuesIn } from '../content/values';
import { quote } from '../content/wording';
import type { Content } from '../engine/read/load';
import { referencesIn } from '../engine/references';
import { readRedirectsIn } from './redirects';

export interface LinkLimits {
  atOnce: number;
  /** For one request. A link that fails gets two: HEAD, and then GET. */
  requestMs: number;
  totalMs: number;
}

const usualLimits: LinkLimits = { atOnce: 8, requestMs: 10_000, totalMs: 300_000 };

interface Link {
  file: string;
  line: number;
  path: FieldPath;
  url: string;
}

export function outsideLinks(directory: string, { contentFiles, entries }: Content): Link[] {
  const inPages = contentFiles
    .filter(({ data }) => !isRetired(data))
    .flatMap((page) =>
      referencesIn(page).flatMap(({ role, line, path, text }) =>
        role === 'link' ? { file: page.file, line, path, text } : [],
      ),
    );
  const inRedirects = readRedirectsIn(directory).rows.map(({ line, to: text }) => ({
    ...{ file: redirectsFile, line, path: ['to'], text },
  }));
  const values = valuesIn(entries);
  return [...inPages, ...inRedirects].flatMap(({ text, ...place }) => {
    const address = typedAddress(text, values).replace(/#.*/s, '');
    const url = /^https?:/i.test(address) && !address.includes('${') && URL.parse(address);
    return url ? { ...place, url: url.href } : [];
  });
}

// A site that turns robots away, or wants a log-in, may still show a person the page.
const refusals = [401, 403, 429, 999];

function faultOf(url: string, status: number | undefined): Omit<FieldFault, 'path'> {
  if (!status) return { message: `${quote(url)} does not answer. Correct or remove the link.` };
  const answers = `${quote(url)} answers ${status}`;
  return refusals.includes(status)
    ? { message: `${answers} to a robot. Try it in a browser.`, warning: 'refused link' }
    : { message: `${answers}. Correct or remove the link.` };
}

/** Asks other sites for each address that the content links to, once. */
export async function deadLinkProblems(
  directory: string,
  content: Content,
  { atOnce, requestMs, totalMs }: LinkLimits = usualLimits,
): Promise<Problem[]> {
  const { checkLink } = await import('check-links');
  const links = outsideLinks(directory, content);
  const faults = new Map<string, Omit<FieldFault, 'path'>>();
  const waiting = new Set(links.map(({ url }) => url)).values();
  const deadline = Date.now() + totalMs;

  // The library's own queue cannot be stopped at a deadline.
  async function work(): Promise<void> {
    for (const url of waiting) {
      if (Date.now() > deadline) {
        const message = `${quote(url)} was not tried, because the time ran out.`;
        faults.set(url, { message, warning: 'untried link' });
        continue;
      }
      const { status, statusCode } = await checkLink(url, {
        // Its default agent accepts a certificate that browsers refuse.
        agent: {},
        timeout: { request: requestMs },
        retry: { limit: 0 },
      });
      if (status !== 'alive') faults.set(url, faultOf(url, statusCode));
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));

  return links.flatMap(({ file, url, ...place }) => {
    const fault = faults.get(url);
    return fault ? toProblem(file, { ...place, ...fault }) : [];
  });
}
