const bareHost = (url: URL): string => url.host.replace(/^www\./, '');

/**
 * Removes the origin and any trailing slash from a link to this site. Other links are unchanged.
 * `siteUrl` is undefined only in the check, while site.md has an error.
 */
export function tidyLink(link: string, siteUrl: string | undefined): string {
  const site = siteUrl && URL.parse(siteUrl);
  const target = /^https?:/i.test(link) ? URL.parse(link) : null;
  // Without its origin, a path that starts with // would name another site.
  const own =
    site && target && bareHost(site) === bareHost(target) && !target.pathname.startsWith('//');
  const local = own ? target.pathname + target.search + target.hash : link;
  return /^\/(?!\/)/.test(local) ? local.replace(/^([^?#]*[^?#/])\/+(?=[?#]|$)/, '$1') : local;
}

/** Decodes percent-encoding. An address that is not validly encoded is returned as it is. */
export function decoded(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}
