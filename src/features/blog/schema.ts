import type { z } from 'zod';
import { count, drawing, group, image, line, link, list, text } from '../../content/schema/fields';
import {
  byline,
  closing,
  dated,
  form,
  head,
  layout,
  pictureHero,
  retiredTo,
} from '../../content/schema/pages';

export const post = group('Post', {
  ...head,
  ...dated,
  ...byline,
  tags: list('Tags', line('Tag'), 'Each tag gets a page that lists its posts.').optional(),
  image: image('Image', 'Shown above the text.').optional(),
  alt: line('Alt text', 'What the image shows, for people who cannot see it.').optional(),
  hero: pictureHero,
  drawing: drawing.optional(),
  services: list(
    'Related services',
    link('Service', 'Such as /services/red-team.'),
    'Leave it empty to use the services that the text links to or a tag names.',
  ).optional(),
  form,
  closing: closing.optional(),
  retiredTo,
});

const words = group('Words of the posts and their lists', {
  perPage: count('Posts on each page', 1, 100),
  latest: line('Above the list'),
  topics: line('Above the tags'),
  feed: line('Link to the feed'),
  pages: line('Name of the page links', 'Read out by screen readers.'),
  position: line('Place in the list', '{page} and {pages} become numbers.'),
  newer: line('Link to newer posts'),
  older: line('Link to older posts'),
  tagTitle: line("Title of a tag's page", '{tag} becomes the tag.'),
  tagDescription: text("Description of a tag's page", '{tag} becomes the tag.'),
  laterTitle: line('Title of a later page', 'Use {title} and {page}.'),
  laterDescription: text('Description of a later page', 'Use {description} and {page}.'),
  author: line('Above the author'),
  published: line('Above the date'),
  length: line('Above the reading time'),
  readingTime: line('Reading time', '{minutes} becomes the number.'),
  related: line('Above the related services'),
  draft: line('Mark on a draft'),
});

export const blog = group('Blog page', { ...head, tool: words, ...layout });

export type BlogWords = z.infer<typeof words>;
