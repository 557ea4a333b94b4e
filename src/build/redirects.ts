import { redirectsIn } from '../check/redirects';
import { staticFilesBeside } from '../check/static-files';
import { createMatcher, mostExactFirst, sitemap, type Redirect } from '../content/redirects/match';
import { movesIn } from '../engine/moves';
import type { Publication } from '../engine/publication';
import type { Content } from '../engine/read/load';

/** The one list of redirects, for the site's own server and for Netlify alike. Each `to` is encoded. */
export function listRedirects(
  directory: string,
  content: Content,
  publication: Publication,
): Redirect[] {
  const moved = movesIn(publication.withRetired()).map(({ from, to }) => ({
    from,
    to: encodeURI(to),
  }));
  const rules = [...moved, ...redirectsIn(directory, content, publication).redirects];
  const isTaken =
    createMatcher(rules)(sitemap.from) || staticFilesBeside(directory).includes(sitemap.from);
  const all = isTaken ? rules : [...rules, sitemap];
  return mostExactFirst([...new Map(all.map((rule) => [rule.from, rule])).values()]);
}
