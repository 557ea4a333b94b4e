import { newestFirst } from '../../content/calendar';
import type { GeneratedPage } from '../../content/compose/composer';
import { slugOf } from '../../lib/slug';
import { blogRoute, type Post } from './kind';

export interface Topic {
  label: string;
  link: string;
  count: number;
}

/** One page of the blog or of a tag: all that its query needs to know about the other posts. */
export interface ListPage extends GeneratedPage {
  /** The address of the list's first page. */
  base: string;
  tag?: string;
  page: number;
  pages: number;
  topics: Topic[];
}

const topicsShown = 12;

export const tagRoute = (tag: string): string => `${blogRoute}/tag/${slugOf(tag)}`;

export const listRoute = (base: string, page: number): string =>
  page === 1 ? base : `${base}/page/${page}`;

/** A post's tags by address, so that `Red team` and `red-team` are one. */
export const tagsOf = ({ record }: Post): Map<string, string> =>
  new Map(record.tags?.map((tag) => [tagRoute(tag), tag]));

/** Every list page. The first is the blog's own, which exists even with no posts. */
export function listPagesOf(
  posts: readonly Post[],
  perPage: number,
  zone: string,
): [ListPage, ...ListPage[]] {
  const lists = new Map<string, { tag?: string; routes: string[] }>([[blogRoute, { routes: [] }]]);
  for (const post of newestFirst(posts, zone)) {
    for (const [base, tag] of [[blogRoute, undefined] as const, ...tagsOf(post)]) {
      const list = lists.get(base) ?? { tag, routes: [] };
      list.routes.push(post.route);
      lists.set(base, list);
    }
  }

  const topics = [...lists]
    .flatMap(([link, { tag, routes }]) => (tag ? { label: tag, link, count: routes.length } : []))
    .sort((a, b) => b.count - a.count || a.label.localeCompare(b.label, 'en'))
    .slice(0, topicsShown);

  return [...lists].flatMap(([base, { tag, routes }]) => {
    const pages = Math.max(1, Math.ceil(routes.length / perPage));
    return Array.from({ length: pages }, (_, index) => {
      const page = index + 1;
      const listed = routes.slice(index * perPage, page * perPage);
      const route = listRoute(base, page);
      return { route, listed, base, ...(tag && { tag }), page, pages, topics };
    });
  }) as [ListPage, ...ListPage[]];
}
