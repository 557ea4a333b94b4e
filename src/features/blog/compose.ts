import { zoneIn, zoneOf } from '../../content/calendar';
import { composeAuthors } from '../../content/compose/authors';
import type { Composer } from '../../content/compose/composer';
import { sharedRecord } from '../../content/compose/library';
import { entriesOf } from '../../content/schema/kind';
import { checkPost } from './check';
import { blogKind, postKind, type Blog, type Post } from './kind';
import { planLists, type ListPlan } from './plan-lists';
import { composePost, summarisePost } from './post';
import { composePostList } from './post-list';
import type { PostData, PostListData } from './view';

const blog: Composer<Blog, PostListData> = {
  compose(entry, library, { listed, plan }) {
    const posts = entriesOf(postKind, listed);
    const shown =
      (plan as ListPlan | undefined) ??
      planLists(posts, entry.record.tool.perPage, zoneOf(library.site))[0];
    const own = shown.listed.flatMap((route) => posts.find((each) => each.route === route) ?? []);
    return composePostList(entry, shown, own, library);
  },
  furtherPages: ({ record }, listed) =>
    planLists(entriesOf(postKind, listed), record.tool.perPage, zoneIn(listed)).slice(1),
};

const post: Composer<Post, PostData> = {
  compose: composePost,
  check: checkPost,
  teasers: {
    layout: 'rows',
    of: (entry, library) => summarisePost(entry, sharedRecord(blogKind, library).tool, library),
    appearsOn: ({ record }, library) =>
      composeAuthors(record, library).flatMap(({ link }) => link ?? []),
  },
};

export const blogComposers = { blog, post };
