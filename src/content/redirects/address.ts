import { tidyLink } from '../links';
import { quote } from '../wording';

// Netlify reads * and a leading colon as patterns. The other characters never reach a path.
export const plainPath = /^(\/(?!\.\.?(\/|$)|:)[^/\\?#*%\p{Cc}]+)+$/u;

/** An address in the one form that rules are compared in, or else what is wrong with it. */
export type Tidied = { address: string; mistake?: never } | { address?: never; mistake: string };

const anySite = 'https://site.invalid';

function parse(typed: string): URL | null {
  // Browsers read both //host and /\host as another site.
  return /^(\/(?![/\\])|https?:\/\/)\P{Cc}*$/iu.test(typed) ? URL.parse(typed, anySite) : null;
}

/** Decoded, and without a trailing slash. Empty if it is not validly encoded. */
export function pathOf({ pathname }: URL): string {
  try {
    const path = /%2f/i.test(pathname) ? '' : decodeURIComponent(pathname);
    return path.normalize().replace(/(?<=.)\/+$/, '');
  } catch {
    return '';
  }
}

/** A full address counts for its path and query alone, since the old site may have had another name. */
export function tidyFrom(typed: string): Tidied {
  const url = parse(typed);
  const refuse = (remedy: string): Tidied => ({
    mistake: `${quote(typed)} cannot be redirected. ${remedy}`,
  });
  if (!url) return refuse('Write a path such as /old-name, or a full https: address.');
  if (url.hash) return refuse('Browsers do not send the part after #, so remove it.');
  const path = pathOf(url);
  url.searchParams.sort();
  if (/\*./s.test(path + url.search) || url.search.includes('*')) {
    return refuse('A * can only end a path that has no query, as in /category/*.');
  }
  if (path !== '/' && !plainPath.test(path.replace(/\*$/, 'x'))) {
    return refuse('Its path holds //, a stray %, or a part that starts with a colon.');
  }
  return { address: path + url.search };
}

/** Encoded. An address on this site loses its origin. */
export function tidyTo(typed: string, siteUrl: string | undefined): Tidied {
  const url = parse(tidyLink(typed, siteUrl));
  if (!url || (url.origin === anySite && url.pathname.startsWith('//'))) {
    const remedy = 'Write a path such as /about, or a full https: address.';
    return { mistake: `${quote(typed)} cannot be redirected to. ${remedy}` };
  }
  if (/\*|:splat/.test(url.href)) {
    return { mistake: `${quote(typed)} is a pattern. A rule leads to one address, so name it.` };
  }
  return { address: url.origin === anySite ? url.href.slice(anySite.length) : url.href };
}

/** The parts of a tidied `to`, unless it is on another site. */
export const onThisSite = (to: string): URL | undefined =>
  to.startsWith('/') ? new URL(to, anySite) : undefined;
