import type { BlogPosting } from 'schema-dts';
import { composeAuthors, creatorsOf, publisherOf } from '../../content/compose/authors';
import { shareImagePath } from '../../content/compose/head';
import { resolveRecord, sharedRecord, type Library } from '../../content/compose/library';
import { composeListings, pagesUnder } from '../../content/compose/listings';
import { composePageWith, textOf } from '../../content/compose/page';
import type { Fact, PageView, SectionView } from '../../content/compose/view';
import { composePicture } from '../../content/images/picture';
import { dayInWords, minutesToRead } from '../../content/language/dates';
import { routeIn } from '../../content/language/language';
import { withoutComments } from '../../content/markdown/parse';
import { fillValues, resolveLink, type SharedValues } from '../../content/values';
import { fill } from '../../lib/fill';
import { html } from '../../lib/html';
import { slugOf } from '../../lib/slug';
import { blogKind, type Post } from './kind';
import { tagsOf } from './plan-lists';
import type { BlogWords } from './schema';
import type { PostData, PostSummary } from './view';

const readingTime = ({ body }: Post, words: BlogWords): string =>
  fill(words.readingTime, { minutes: minutesToRead(withoutComments(body)) });

export function summarisePost(post: Post, words: BlogWords, library: Library): PostSummary {
  const { values, language } = library;
  const { title, description, date, draft } = resolveRecord(post.record, values);
  return {
    title,
    link: post.route,
    description,
    day: date,
    date: dayInWords(date, language),
    notes: [
      ...composeAuthors(post.record, library).map(({ label }) => label),
      readingTime(post, words),
    ],
    tags: [...tagsOf(post)].map(([link, tag]) => ({ label: fillValues(tag, values), link })),
    draft: draft ? words.draft : undefined,
  };
}

/** The services that a post's writer chose, as their addresses. */
export const chosenServices = ({ record }: Post, values: SharedValues): string[] | undefined =>
  record.services?.map((link) => resolveLink(link, values));

function relatedServices(
  post: Post,
  markup: string,
  heading: string,
  library: Library,
): SectionView[] {
  const tags = post.record.tags?.map(slugOf) ?? [];
  const linked = [...markup.matchAll(/<a href="([^"#?]*)/g)].map(([, link]) => link);
  const chosen = chosenServices(post, library.values);
  const services = pagesUnder('services', library).filter(({ route, record }) =>
    chosen
      ? chosen.includes(route)
      : linked.includes(encodeURI(route)) ||
        tags.some((tag) => route.endsWith(`/${tag}`) || tag === slugOf(record.title)),
  );
  if (services.length === 0) return [];
  const items = composeListings(services, { art: false, details: false }, library).map(
    ({ title, link, summary }) => ({ label: title, link, description: summary }),
  );
  // The capital keeps it apart from the anchors of the post's own headings.
  return [{ type: 'links', id: 'Related', surface: 'band', heading, items }];
}

export function composePost(post: Post, library: Library): PageView<PostData> {
  const { tool: words, hero: blogHero } = sharedRecord(blogKind, library);
  const { image, alt } = resolveRecord(post.record, library.values);
  const authors = composeAuthors(post.record, library);
  const { drawing = blogHero?.drawing, closing = library.interface.closing } = post.record;
  const { title, description, day, date, tags, draft } = summarisePost(post, words, library);

  const facts: Fact[] = [
    ...(authors.length > 0 ? [{ label: words.author, links: authors }] : []),
    { label: words.published, value: date, day },
    { label: words.length, value: readingTime(post, words) },
    ...(tags.length > 0 ? [{ label: words.topics, links: tags }] : []),
  ];
  const picture = image ? composePicture(image, alt, library.images) : undefined;

  const { url } = library.site;
  const route = routeIn(library.language.code, post.route);
  const about: BlogPosting = {
    '@type': 'BlogPosting',
    headline: title,
    description,
    datePublished: day,
    author: creatorsOf(authors, library),
    publisher: publisherOf(library),
    keywords: tags.map(({ label }) => label),
    mainEntityOfPage: url + encodeURI(route),
    image: url + (picture?.src ?? encodeURI(shareImagePath(route))),
  };
  const feed = {
    authors: authors.map(({ label }) => label),
    tags: tags.map(({ label }) => label),
    lead: picture ? html`<img src="${picture.src}" alt="${picture.alt}" />`.markup : '',
  };
  const keywords = post.record.keywords ?? post.record.tags ?? [post.record.title];
  const record = { ...post.record, keywords, hero: { drawing }, closing };
  const view = composePageWith({ ...post, record }, library, {
    featureData: { facts, picture, draft, feed },
    about,
    openGraph: { 'og:type': 'article', 'article:published_time': day },
  });
  const related = relatedServices(post, textOf(view), words.related, library);
  return { ...view, sections: [...view.sections, ...related] };
}
