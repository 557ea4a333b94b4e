import { Feed } from 'feed';
import { parseFragment, serialize, type DefaultTreeAdapterMap } from 'parse5';
import { momentOf, newestFirst, zoneOf } from '../content/calendar';
import type { SiteContext } from '../content/compose/site-context';
import { textOf } from '../content/compose/page';
import type { ArticleData, PageView } from '../content/compose/view';
import type { Entry } from '../content/schema/kind';
import { fillValues } from '../content/values';
import { html } from '../lib/html';
import { kindNamed, kindsListedOn } from './kinds';

// Feed readers fetch the whole file many times a day.
const mostItems = 50;

function makeAbsolute(node: DefaultTreeAdapterMap['node'], page: string): void {
  const absolute = (address: string): string => URL.parse(address, page)?.href ?? address;
  for (const attribute of 'attrs' in node ? node.attrs : []) {
    const { name, value } = attribute;
    if (name === 'href' || name === 'src') attribute.value = absolute(value);
    if (name === 'srcset') attribute.value = value.replace(/(?<=^|, ?)\/\S+/g, absolute);
  }
  for (const child of 'childNodes' in node ? node.childNodes : []) makeAbsolute(child, page);
}

function fullText(markup: string, page: string): string {
  const tree = parseFragment(markup);
  makeAbsolute(tree, page);
  // The library escapes only the first `]]>`, and a second would end the CDATA section.
  return serialize(tree).replaceAll(']]>', ']]&gt;');
}

// The library takes "&amp;" for an ampersand that is already escaped.
const asText = (text: string): string => text.replaceAll('&', '&amp;');

// Without a time, noon is the same calendar day in nearly every reader's zone.
const dateOf = ({ date, time }: Entry['record'], zone: string): Date =>
  new Date(time ? momentOf({ date, time }, zone) : `${String(date)}T12:00Z`);

const notInXml = /[^\t\n\r\x20-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Any page. Only an article has words for a feed. */
export type FeedView = PageView<Pick<ArticleData, 'feed'> | undefined>;

interface Item {
  entry: Entry;
  view: FeedView;
}

function composeFeed(
  list: Entry,
  address: string,
  items: Item[],
  siteContext: SiteContext,
): string {
  const { url, company } = siteContext.site;
  const zone = zoneOf(siteContext.site);
  const wordsOf = ({ record }: Entry, field: string): string =>
    fillValues(String(record[field]), siteContext.values);
  const feed = new Feed({
    id: url + list.route,
    link: url + list.route,
    title: asText(`${wordsOf(list, 'title')} | ${company}`),
    description: asText(wordsOf(list, 'description')),
    copyright: asText(siteContext.interface.footer.copyright),
    language: 'en-GB',
    generator: false,
    feedLinks: { rss: url + address },
    updated: items[0] && dateOf(items[0].entry.record, zone),
  });
  for (const { entry, view } of items) {
    const { authors = [], tags = [], lead = '' } = view.featureData?.feed ?? {};
    const link = url + encodeURI(entry.route);
    const summary = html`${wordsOf(entry, 'description')}`.markup;
    feed.addItem({
      title: '',
      link,
      date: dateOf(entry.record, zone),
      description: summary,
      content: fullText(lead + textOf(view), link) || summary,
      category: tags.map((tag) => ({ name: asText(tag) })),
      extensions: [
        { name: 'title', objects: { _text: asText(view.title) } },
        // RSS's own author element must be an email address.
        { name: 'dc:creator', objects: { _text: asText(authors.join(', ') || company) } },
      ],
    });
  }
  return feed.rss2().replace(notInXml, '');
}

/** The newest entries of each list that has a feed, in full, by the feed's address. */
export function composeFeeds(
  entries: readonly Entry[],
  views: readonly FeedView[],
  siteContext: SiteContext,
): Record<string, string> {
  const built = new Map(views.map((view) => [view.route, view]));
  const feeds = entries.flatMap((list) => {
    const { feed } = kindNamed(list.kind);
    if (!feed) return [];
    const kinds: string[] = kindsListedOn(list.kind);
    const items = newestFirst(
      entries.filter(({ kind, record }) => kinds.includes(kind) && !record.noindex),
      zoneOf(siteContext.site),
    )
      .flatMap((entry) => {
        const view = built.get(entry.route);
        return view ? { entry, view } : [];
      })
      .slice(0, mostItems);
    return [[feed, composeFeed(list, feed, items, siteContext)] as const];
  });
  return Object.fromEntries(feeds);
}
