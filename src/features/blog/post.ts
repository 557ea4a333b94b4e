import type { BlogPosting } from 'schema-dts';
import { artOf } from '../../content/compose/art';
import { composeAuthors, creatorsOf, publisherOf } from '../../content/compose/authors';
import { shareImagePath } from '../../content/compose/head';
import { resolveRecord, sharedRecord, type SiteContext } from '../../content/compose/site-context';
import { composeListings, pagesUnder } from '../../content/compose/listings';
import { composePageWith, textOf } from '../../content/compose/page';
import type { Fact, PageView, SectionView } from '../../content/compose/view';
import { composePicture } from '../../content/images/picture';
import { dayInWords, minutesToRead } from '../../content/language/dates';
import { routeIn } from '../../content/language/language';
import { withoutComments } from '../../content/markdown/parse';
import { fillValues, pageNamed, type SharedValues } from '../../content/values';
import { fill } from '../../lib/fill';
import { html } from '../../lib/html';
import { slugOf } from '../../lib/slug';
import { blogKind, type Post } from './kind';
import { tagsOf } from './list-pages';
import type { BlogWords } from './schema';
import type { PostData, PostSummary } from './view';

const readingTime = ({ body }: Post, words: BlogWords): string =>
  fill(words.readingTime, { minutes: minutesToRead(withoutComments(body)) });

export function summarisePost(post: Post, words: BlogWords, siteContext: SiteContext): PostSummary {
  const { values, language } = siteContext;
  const { title, description, date, draft } = resolveRecord(post.record, values);
  return {
    title,
    link: post.route,
    description,
    day: date,
    date: dayInWords(date, language),
    notes: [
      ...composeAuthors(post.record, siteContext).map(({ label }) => label),
      readingTime(post, words),
    ],
    tags: [...tagsOf(post)].map(([link, tag]) => ({ label: fillValues(tag, values), link })),
    draft: draft ? words.draft : undefined,
  };
}

/** The services that a post's writer chose, as their addresses. */
export const chosenServices = ({ record }: Post, values: SharedValues): string[] | undefined =>
  record.services?.map((link) => pageNamed(link, values));

function relatedServices(
  post: Post,
  markup: string,
  heading: string,
  siteContext: SiteContext,
): SectionView[] {
  const tags = post.record.tags?.map(slugOf) ?? [];
  const linked = [...markup.matchAll(/<a href="([^"#?]*)/g)].map(([, link]) => link);
  const chosen = chosenServices(post, siteContext.values);
  const services = pagesUnder('services', siteContext).filter(({ route, record }) =>
    chosen
      ? chosen.includes(route)
      : linked.includes(encodeURI(route)) ||
        tags.some(
          (tag) =>
            route === pageNamed(`/services/${tag}`, siteContext.values) ||
            tag === slugOf(record.title),
        ),
  );
  if (services.length === 0) return [];
  const items = composeListings(services, { art: false, details: false }, siteContext).map(
    ({ title, link, summary }) => ({ label: title, link, description: summary }),
  );
  // The id is capitalised so that it cannot clash with a heading's lower-case anchor.
  return [{ type: 'links', id: 'Related', surface: 'band', heading, items }];
}

export function composePost(post: Post, siteContext: SiteContext): PageView<PostData> {
  const { tool: words, hero: blogHero } = sharedRecord(blogKind, siteContext);
  const { image, alt } = resolveRecord(post.record, siteContext.values);
  const authors = composeAuthors(post.record, siteContext);
  const { closing = siteContext.interface.closing } = post.record;
  const { title, description, day, date, tags, draft } = summarisePost(post, words, siteContext);

  const facts: Fact[] = [
    ...(authors.length > 0 ? [{ label: words.author, links: authors }] : []),
    { label: words.published, value: date, day },
    { label: words.length, value: readingTime(post, words) },
    ...(tags.length > 0 ? [{ label: words.topics, links: tags }] : []),
  ];
  const picture = image ? composePicture(image, alt, siteContext.images) : undefined;

  const { url } = siteContext.site;
  const route = routeIn(siteContext.language.code, post.route);
  const about: BlogPosting = {
    '@type': 'BlogPosting',
    headline: title,
    description,
    datePublished: day,
    author: creatorsOf(authors, siteContext),
    publisher: publisherOf(siteContext),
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
  const hero = artOf(post.record, blogHero, blogHero?.drawing);
  const record = { ...post.record, keywords, hero, closing };
  const view = composePageWith({ ...post, record }, siteContext, {
    featureData: { facts, picture, draft, feed },
    about,
    openGraph: { 'og:type': 'article', 'article:published_time': day },
  });
  const related = relatedServices(post, textOf(view), words.related, siteContext);
  return { ...view, sections: [...view.sections, ...related] };
}
