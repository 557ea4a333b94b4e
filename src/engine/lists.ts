import { newestFirst, zoneOf } from '../content/calendar';
import type { Composer } from '../content/compose/composer';
import type { SiteContext } from '../content/compose/site-context';
import type { Lists } from '../content/compose/teasers';
import type { Entry } from '../content/schema/kind';
import type { SectionOf } from '../content/schema/sections';
import { fillValues } from '../content/values';
import { composers } from '../features/composers';
import type { Kind } from '../features/kinds';
import { fill } from '../lib/fill';
import { kindNamed, kindsByList } from './kinds';

const teasersOf = (kind: Kind): Composer['teasers'] =>
  (composers[kind] as Partial<Composer>).teasers;

/** The addresses that an `entries` section may name. */
export const listsWithTeasers: string[] = [...kindsByList]
  .filter(([, kind]) => teasersOf(kind))
  .map(([route]) => route);

const mostUnasked = 6;

/** What one page can show of the entries in `listed`. */
export function listsFor(page: Entry, listed: readonly Entry[], siteContext: SiteContext): Lists {
  const listAt = (from: string): Entry | undefined =>
    siteContext.shared.find(({ route }) => route === from);

  function teasersFor({
    from,
    count,
    related,
  }: SectionOf<'entries'>): ReturnType<Lists['teasersFor']> {
    const [kind, list] = [kindsByList.get(from), listAt(from)];
    const teasers = kind && teasersOf(kind);
    if (!teasers || !list) return undefined;

    const isWanted = (entry: Entry): boolean =>
      entry.kind === kind &&
      teasers.isCurrent?.(entry, siteContext) !== false &&
      (!related || Boolean(teasers.appearsOn?.(entry, siteContext).includes(page.route)));
    const entries = newestFirst(listed.filter(isWanted), zoneOf(siteContext.site));
    const items = entries
      .sort((a, b) => teasers.order?.(a, b) ?? 0)
      .slice(0, count)
      .map((entry) => teasers.of(entry, siteContext));
    if (items.length === 0) return undefined;

    const title = fillValues(String(list.record.title), siteContext.values);
    const all = { label: fill(siteContext.interface.labels.seeAll, { list: title }), link: from };
    return { layout: teasers.layout, items, more: page.route === from ? undefined : all };
  }

  const related = (): SectionOf<'entries'>[] =>
    [...kindsByList].flatMap(([from, kind]) => {
      const list = kindNamed(kind).appearsOn?.includes(page.kind) && listAt(from);
      if (!list) return [];
      return {
        type: 'entries',
        from,
        heading: String(list.record.title),
        count: mostUnasked,
        related: true,
      };
    });

  return { teasersFor, related };
}
