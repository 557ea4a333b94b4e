import { momentOf } from '../../content/calendar';
import { defineKind, type EntryOf } from '../../content/schema/kind';
import { feedRoute } from '../../lib/feed-route';
import { blog, post } from './schema';

export const blogRoute = '/blog';

export const blogKind = defineKind({
  name: 'blog',
  schema: blog,
  location: { file: 'pages/blog', route: blogRoute },
  shared: true,
  feed: feedRoute,
  // Addresses below /blog/tag are not reserved, so that a removed tag can redirect.
  reserves: [`${blogRoute}/page/*`, `${blogRoute}/tag`],
});

export const postKind = defineKind({
  name: 'post',
  schema: post,
  location: { folder: 'blog', base: blogRoute },
  listedOn: blogKind,
  publicFrom: momentOf,
  appearsOn: ['person'],
});

export const blogKinds = [blogKind, postKind];

export type Blog = EntryOf<typeof blogKind>;
export type Post = EntryOf<typeof postKind>;
