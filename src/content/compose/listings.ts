import { mapStrings } from '../../lib/records';
import { inEnglish } from '../language/isolate';
import type { Entry } from '../schema/kind';
import type { ListedRecord } from '../schema/pages';
import { fillValues } from '../values';
import { composeArt } from './art';
import { childrenOf, linksTo } from './nesting';
import { resolveRecord, type SiteContext } from './site-context';
import type { Listing } from './view';

const lastPosition = 10_000;
type Placed = Entry<{ order?: number }>;

export const byPosition = (a: Placed, b: Placed): number =>
  (a.record.order ?? lastPosition) - (b.record.order ?? lastPosition) ||
  a.route.localeCompare(b.route, 'en');

/** The pages under /services or /industries, in the order of their cards. */
export const pagesUnder = (
  list: 'services' | 'industries',
  { shared }: SiteContext,
): Entry<ListedRecord>[] =>
  (shared.filter(({ route }) => route.startsWith(`/${list}/`)) as Entry<ListedRecord>[]).sort(
    byPosition,
  );

const cardWords = ['title', 'description', 'summary', 'features', 'deliverables'] as const;

/** Like `pagesUnder`, but a translation also gets the untranslated pages, marked as English. */
export function everyPageUnder(
  list: 'services' | 'industries',
  siteContext: SiteContext,
): Entry<ListedRecord>[] {
  const { original } = siteContext;
  const own = pagesUnder(list, siteContext);
  if (!original) return own;
  const marked = ({ record }: Entry<ListedRecord>): object =>
    mapStrings(Object.fromEntries(cardWords.map((name) => [name, record[name]])), (text) =>
      inEnglish(fillValues(text, original.values)),
    );
  return pagesUnder(list, original).map(
    (page) =>
      own.find(({ route }) => route === page.route) ?? {
        ...page,
        record: { ...page.record, ...marked(page) },
      },
  );
}

/** The entries' cards, with only the parts that the layout shows. */
export function composeListings(
  entries: readonly Entry<ListedRecord>[],
  parts: { art: boolean; details: boolean },
  siteContext: SiteContext,
): Listing[] {
  const { values, images, original, language: own, interface: words } = siteContext;
  const services = parts.details ? everyPageUnder('services', siteContext) : [];
  return entries.map(({ route, record, language }) => {
    const { title, description, summary, icon, features, deliverables, hero } = record;
    const prompt = original && language !== own.code ? words.inEnglish.card : undefined;
    const listing = { title, link: route, summary: summary ?? description, prompt };
    // No alt text, because the card's title says where it leads.
    const written = { image: hero?.image, drawing: hero?.drawing ?? 'fort' };
    const { picture, drawing } = composeArt(resolveRecord(written, values), images);
    const children = childrenOf(route, services, values);
    return {
      ...resolveRecord(parts.details ? { ...listing, features, deliverables } : listing, values),
      ...(parts.art ? { art: drawing?.art, picture } : { icon }),
      ...(children.length > 0 && { subServices: linksTo(children, values) }),
    };
  });
}
