import { resolveRecord, type SiteContext } from '../../content/compose/site-context';
import { composePage } from '../../content/compose/page';
import type { PageView } from '../../content/compose/view';
import type { PageRecord } from '../../content/schema/pages';
import { feedRoute } from '../../lib/feed-route';
import { fill } from '../../lib/fill';
import type { Blog, Post } from './kind';
import { listRoute, type ListPage } from './list-pages';
import { summarisePost } from './post';
import type { PostListData } from './view';

/** The fields of a tag's page or a later page: its own title and description, and no sections. */
function derivedRecord({ tool: words, ...blog }: Blog['record'], generated: ListPage): PageRecord {
  const { tag, page } = generated;
  const first = tag
    ? { title: fill(words.tagTitle, { tag }), description: fill(words.tagDescription, { tag }) }
    : { title: blog.title, description: blog.description };
  const later = page > 1 && {
    title: fill(words.laterTitle, { ...first, page }),
    description: fill(words.laterDescription, { ...first, page }),
  };
  const { heading, lead } = tag ? { heading: tag, lead: first.description } : (blog.hero ?? {});
  return {
    ...(later || first),
    keywords: tag ? [tag, ...(blog.keywords ?? [])] : blog.keywords,
    hero: { heading: heading ?? first.title, lead: lead ?? first.description },
    noindex: blog.noindex,
    closing: blog.closing,
  };
}

/** `posts` are those of this page of the list. */
export function composePostList(
  blog: Blog,
  generated: ListPage,
  posts: readonly Post[],
  siteContext: SiteContext,
): PageView<PostListData> {
  const { route, base, page, pages } = generated;
  const view =
    route === blog.route
      ? composePage(blog, siteContext)
      : composePage(
          { route, body: '', record: derivedRecord(blog.record, generated) },
          siteContext,
        );

  const words = resolveRecord(blog.record.tool, siteContext.values);
  const step = (label: string, to: number) =>
    to >= 1 && to <= pages ? { label, link: listRoute(base, to) } : undefined;
  const paging = {
    position: fill(words.position, { page, pages }),
    newer: step(words.newer, page - 1),
    older: step(words.older, page + 1),
  };
  const topics = generated.topics.map((topic) => ({ ...topic, current: topic.link === base }));
  return {
    ...view,
    featureData: {
      posts: posts.map((post) => summarisePost(post, words, siteContext)),
      topics: resolveRecord(topics, siteContext.values),
      words: { latest: words.latest, topics: words.topics, pages: words.pages },
      feed: { label: words.feed, link: feedRoute },
      paging: pages > 1 ? paging : undefined,
    },
  };
}
