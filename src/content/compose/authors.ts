import type { Organization, Person } from 'schema-dts';
import { slugOf } from '../../lib/slug';
import { fillValues, pageNamed } from '../values';
import { addressOf } from './head';
import type { SiteContext } from './site-context';
import type { FactLink } from './view';

interface Byline {
  author?: string;
  authors?: string[];
}

const authorsOf = ({ author, authors = [] }: Byline): string[] =>
  author ? [author, ...authors] : authors;

/** Each author's name, with the page under /team that has that name or address. */
export function composeAuthors(record: Byline, siteContext: SiteContext): FactLink[] {
  const people = siteContext.shared.filter(({ route }) => route.startsWith('/team/'));
  // A translation may leave a name in English.
  const known = [...people, ...(siteContext.original?.shared ?? [])];
  return authorsOf(record).map((typed) => {
    const name = fillValues(typed, siteContext.values);
    const slug = slugOf(name.replace(/^\/team\//, ''));
    const address = pageNamed(`/team/${slug}`, siteContext.values);
    const { route } =
      known.find(
        ({ route, record }) =>
          route === address ||
          (route.startsWith('/team/') && slugOf(String(record.title)) === slug),
      ) ?? {};
    const person = known.find((each) => each.route === route);
    return {
      label: person ? fillValues(String(person.record.title), siteContext.values) : name,
      link: route,
    };
  });
}

export const publisherOf = ({ site }: SiteContext): Organization => ({
  '@type': 'Organization',
  name: site.company,
  url: `${site.url}/`,
});

/** For structured data. A page with no author is the firm's own. */
export function creatorsOf(
  authors: FactLink[],
  siteContext: SiteContext,
): Person[] | Person | Organization {
  const people = authors.map(({ label, link }): Person => ({
    '@type': 'Person',
    name: label,
    url: link && addressOf(link, siteContext),
  }));
  return people.length > 1 ? people : (people[0] ?? publisherOf(siteContext));
}
