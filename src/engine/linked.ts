import { imageKey } from '../content/images/picture';
import { resolveLink } from '../content/values';
import type { ContentFile } from './read/entry';
import { referencesIn } from './references';
import { valuesIn } from '../content/values';

/** Tells whether any of `pages` links to a file, however the link is spelt. */
export function linkedFrom(
  pages: readonly ContentFile[],
  site: readonly ContentFile[],
): (address: string) => boolean {
  const values = valuesIn(site.flatMap(({ entry }) => entry ?? []));
  const addresses = pages
    .flatMap((page) => referencesIn(page))
    .filter(({ role }) => role === 'link' || role === 'image')
    .map(({ text }) => imageKey(resolveLink(text, values).replace(/[?#].*/s, '')));
  const linked = new Set(addresses);
  return (address) => linked.has(imageKey(address)) || linked.has(address.normalize());
}
