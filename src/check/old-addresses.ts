import { oldAddressesOf } from '../content/old-addresses';
import type { FieldFault } from '../content/problem';
import { plainPath } from '../content/redirects/address';
import { notFoundRoute, type Entry } from '../content/schema/kind';
import { quote } from '../content/wording';
import type { FileCheckContext } from './context';
import { reserved } from './routes';

const ofTheBuild =
  /^\/(share\/|\.well-known\/security\.txt$|sitemap-\d+\.xml$|manifest\.webmanifest$|404\.html$|[^/]*\.js$)/;

/** Whether the build or the server may use a path, whatever the content is. */
export const isKept = (path: string): boolean =>
  ofTheBuild.test(path) ||
  reserved.some((each) =>
    each.endsWith('/*') ? `${path}/`.startsWith(each.slice(0, -1)) : path === each,
  );

function mistakeIn(
  address: string,
  { route }: Entry,
  { targets, translationAt }: FileCheckContext,
): string | undefined {
  if (address !== '/' && !plainPath.test(address)) {
    return `${quote(address)} cannot be an old address. Write a path on this site, such as /old-name, with no ? or #.`;
  }
  // A page that was renamed back lists its own address.
  if (address === route) return undefined;
  // Hosts differ on case, and on what index.html means.
  const path = address.toLowerCase().replace(/\/index\.html$/, '') || '/';
  const translated = translationAt(path);
  if (translated) {
    return `${quote(address)} is still the address of a translation of ${translated.file}. Remove it.`;
  }
  const page = targets.pages.get(path);
  if (page)
    return `${quote(address)} is still the address of ${page.file}. Remove it here, or rename that file.`;

  if (isKept(path) || targets.files.has(address) || targets.lists.has(path)) {
    return `The site keeps the address ${address} for itself. Remove it.`;
  }
  const owner = targets.owners.get(address.toLowerCase());
  // A file checked on its own has no route, so it cannot be told from its copy in content/.
  if (!owner || !route || owner.route === route) return undefined;
  return `${owner.file} also lists ${quote(address)}. An address can lead to only one page.`;
}

export function oldAddressFaults(entry: Entry, context: FileCheckContext): FieldFault[] {
  return oldAddressesOf(entry, context.values).flatMap((address, index) => {
    const message =
      entry.route === notFoundRoute
        ? 'Nothing can redirect to this page. An unknown address shows it anyway.'
        : mistakeIn(address, entry, context);
    return message ? [{ path: ['oldAddresses', index], message }] : [];
  });
}
