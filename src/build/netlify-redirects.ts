import { splitQuery, type Redirect } from '../content/redirects/match';

/** Netlify compares a query decoded, so only what its file gives a meaning to is encoded. */
const asWord = (text: string): string => text.replace(/^[:/]|[\s=#\p{Cc}]/gu, encodeURIComponent);

/** The lines of _redirects. Netlify takes the first that matches. */
export const netlifyRules = (redirects: readonly Redirect[]): string[] =>
  redirects.flatMap(({ from, to }) => {
    const [path, query] = splitQuery(from);
    const pairs = [...new URLSearchParams(query)].map((pair) => pair.map(asWord).join('='));
    // Netlify compares a path as it was sent. Browsers write %D9, and WordPress wrote %d9.
    const encoded = encodeURI(path);
    const spellings = new Set([encoded, encoded.replace(/%../g, (code) => code.toLowerCase())]);
    // Without the !, the page at /?p=412, which is the home page, would win.
    const status = query ? '301!' : '301';
    return [...spellings].map((spelling) => [spelling, ...pairs, to, status].join('  '));
  });
