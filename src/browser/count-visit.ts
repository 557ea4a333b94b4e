import { init } from '@plausible-analytics/tracker';

// All that Plausible reads in a query. The rest may be a search, or a newsletter's token.
const isCampaign = (name: string): boolean => /^(utm_\w+|ref|source)$/.test(name);

function reportable(address: string): string {
  const url = new URL(address);
  url.search = String(
    new URLSearchParams([...url.searchParams].filter(([name]) => isCampaign(name))),
  );
  url.hash = '';
  return url.href;
}

/** Reports this page to the Plausible server that `script` would have come from. */
export function countVisit(script: string, domain: string): void {
  init({
    domain,
    endpoint: new URL('/api/event', script).href,
    // A script's name lists its extensions, as in script.file-downloads.js.
    outboundLinks: script.includes('.outbound-links.'),
    fileDownloads: script.includes('.file-downloads.'),
    logging: false,
    transformRequest: (event) => ({
      ...event,
      u: reportable(event.u),
      r: event.r?.replace(/[?#].*/, ''),
    }),
  });
}
