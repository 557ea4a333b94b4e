import { basename } from 'node:path';
import { moveFrom } from '../../content/moves';
import { onThisSite, pathOf } from '../../content/redirects/address';
import { sitemap } from '../../content/redirects/match';
import { notFoundRoute } from '../../content/schema/kind';
import { didYouMean, quote } from '../../content/wording';
import type { SiteAddresses } from './addresses';

/** Where a rule ends. One with no `to` is left out of the build. */
export interface Destination {
  to?: string;
  message?: string;
  warning?: string;
}

/** A typo, or else the right name in the wrong folder. */
function guessAt(path: string, addresses: string[]): string {
  const namesake = addresses.find((address) => basename(address) === basename(path));
  return didYouMean(path, addresses) || (namesake ? ` Did you mean "${namesake}"?` : '');
}

/** Takes a tidied `to` that no other rule leads on from. Guessing at a typo reads every address. */
export function destinationOf(to: string, site: SiteAddresses, guesses: boolean): Destination {
  const url = onThisSite(to);
  if (!url) return { to };
  const typed = pathOf(url);
  const move = site.open.has(typed) ? undefined : moveFrom(typed, site.moves);
  const path = move?.to ?? (typed === sitemap.from && !site.open.has(typed) ? sitemap.to : typed);
  // A retired page's anchors mean nothing on another page.
  const withRest = (end: string): string =>
    encodeURI(end) + url.search + (move?.retired ? '' : url.hash);

  const [, code = '', rest] = /^\/(\w\w)(\/.*)?$/.exec(path) ?? [];
  const inEnglish = site.codes.includes(code) ? (rest ?? '/') : path;
  if (inEnglish === notFoundRoute) {
    return { message: 'Nothing can redirect to this page. An unknown address shows it anyway.' };
  }
  if (site.open.has(path)) return { to: withRest(path) };
  if (site.open.has(inEnglish)) {
    const message = `${quote(path)} is not translated, so this leads to ${inEnglish}.`;
    return { to: withRest(inEnglish), message, warning: 'untranslated redirect' };
  }
  const sender = site.targets.senderOf(path);
  if (sender) {
    return {
      message: `${quote(path)} is not published, because ${sender.file} sends it. Lead to the page that shows that form.`,
    };
  }
  if (site.taken.get(inEnglish.toLowerCase()) === inEnglish || site.targets.pages.has(inEnglish)) {
    const message = `${quote(path)} is not public, so this row does nothing until it is.`;
    return { message, warning: 'waiting redirect' };
  }
  const guess = guesses ? guessAt(path, [...site.taken.values()]) : '';
  return { message: `${quote(path)} is not a page, a file or a feed of this site.${guess}` };
}
