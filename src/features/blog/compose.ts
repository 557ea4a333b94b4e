import { zoneIn, zoneOf } from '../../content/calendar';
import { composeAuthors } from '../../content/compose/authors';
import type { Composer } from '../../content/compose/composer';
import { sharedRecord } from '../../content/compose/site-context';
import { entriesOf } from '../../content/schema/kind';
import { checkPost } from './check';
import { blogKind, postKind, type Blog, type Post } from './kind';
import { listPagesOf, type ListPage } from './list-pages';
import { composePost, summarisePost } from './post';
import { composePostList } from './post-list';
import type { PostData, PostListData } from './view';

const blog: Composer<Blog, PostListData> = {
  compose(entry, siteContext, { listed, generated }) {
    const posts = entriesOf(postKind, listed);
    const shown =
      (generated as ListPage | undefined) ??
      listPagesOf(posts, entry.record.tool.perPage, zoneOf(siteContext.site))[0];
    const own = shown.listed.flatMap((route) => posts.find((each) => each.route === route) ?? []);
    return composePostList(entry, shown, own, siteContext);
  },
  furtherPages: ({ record }, listed) =>
    listPagesOf(entriesOf(postKind, listed), record.tool.perPage, zoneIn(listed)).slice(1),
};

const post: Composer<Post, PostData> = {
  compose: composePost,
  check: checkPost,
  teasers: {
    layout: 'rows',
    of: (entry, siteContext) =>
      summarisePost(entry, sharedRecord(blogKind, siteContext).tool, siteContext),
    appearsOn: ({ record }, siteContext) =>
      composeAuthors(record, siteContext).flatMap(({ link }) => link ?? []),
  },
};

export const blogComposers = { blog, post };
