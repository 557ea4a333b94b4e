import { successorOf } from '../content/old-addresses';
import type { FieldFault } from '../content/problem';
import { notFoundRoute, type Entry } from '../content/schema/kind';
import { didYouMean, quote } from '../content/wording';
import { neededFiles } from '../engine/kinds';
import { trailFrom } from '../engine/moves';
import type { FileCheckContext } from './context';

function mistakeIn(entry: Entry, context: FileCheckContext): string | undefined {
  const { targets, values = new Map() } = context;
  if (neededFiles.some(({ route }) => route && route === entry.route)) {
    return 'This is one of the main pages, which cannot be retired. Leave this empty.';
  }
  const address = successorOf(entry, values);
  // An unknown `${name}` while site.md has an error is no mistake of this page's.
  if (!context.values && address.includes('${')) return undefined;
  if (!/^\/(?!\/)[^?#]*$/.test(address)) {
    return `${quote(address)} is not a page of this site. Choose one such as /services, with no ? or #.`;
  }

  const owner = targets.owners.get(address.toLowerCase());
  if (address === entry.route || owner?.route === entry.route) {
    return 'A page cannot send its visitors to itself. Choose another page.';
  }
  const page = targets.pages.get(owner?.route ?? address);
  if (!page || page.route === notFoundRoute) {
    const guess = didYouMean(address, targets.pages.keys()) || ' Choose one such as /services.';
    return `${quote(address)} is not a page that visitors can be sent to.${guess}`;
  }
  if (!targets.hasBeenPublic(page)) {
    return `${quote(address)} is not public. Publish it first, or choose another page.`;
  }

  // A later page of the chain reports its own mistakes.
  const trail = trailFrom(entry, targets.owners, values);
  const last = successorOf(trail.at(-1) ?? entry, values).toLowerCase();
  if (targets.owners.get(last)?.route !== entry.route) return undefined;
  const circle = [...trail, entry].map(({ route }) => route).join(' to ');
  return `This sends visitors in a circle, from ${circle}. Choose a page that is not retired.`;
}

/** What is wrong with where a retired page sends its visitors. */
export function retirementFaults(entry: Entry, context: FileCheckContext): FieldFault[] {
  const message = mistakeIn(entry, context);
  return message ? [{ path: ['retiredTo'], message }] : [];
}
