import { everyPageUnder } from '../../content/compose/listings';
import { childrenOf } from '../../content/compose/nesting';
import type { TranslatedSection } from '../../content/compose/sections';
import type { SiteContext } from '../../content/compose/site-context';
import type { Entry } from '../../content/schema/kind';
import type { ListedRecord } from '../../content/schema/pages';
import { pageNamed } from '../../content/values';

/** A service's sections, opened by links to the children that no `links` section of its own has. */
export function withSubServices(
  { route, record: { sections = [] } }: Entry<ListedRecord>,
  siteContext: SiteContext,
): TranslatedSection[] {
  const { values, interface: words, original } = siteContext;
  const linked = sections
    .flatMap((section) => (section.type === 'links' ? section.items : []))
    .map(({ link }) => pageNamed(link, values));
  const items = childrenOf(route, everyPageUnder('services', siteContext), values)
    .filter((child) => !linked.includes(child.route))
    .map(({ route: link, record }) => ({
      label: record.title,
      link,
      description: record.summary ?? record.description,
    }));
  if (items.length === 0) return sections;
  const heading = words.labels.subServices;
  const englishHeading = original?.interface.labels.subServices;
  return [{ type: 'links', heading, englishHeading, items }, ...sections];
}
