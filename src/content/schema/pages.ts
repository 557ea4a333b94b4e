import type { z } from 'zod';
import {
  action,
  count,
  day,
  drawing,
  flag,
  group,
  icon,
  image,
  line,
  link,
  list,
  literal,
  text,
  time,
} from './fields';
import { anySection, stat } from './sections';

const actions = list('Buttons', action, 'The first is the main one.');

export const openingPicture = {
  image: image('Picture', 'A photograph or an SVG. It takes the place of a drawing.').optional(),
  alt: line('Alt text', 'What the picture shows, for people who cannot see it.').optional(),
};

/** The opening of a page whose words come from its other fields, such as a post. */
export const pictureHero = group('Opening', openingPicture).optional();

export const hero = group('Opening', {
  eyebrow: line('Small label').optional(),
  heading: line('Heading', 'Leave it empty to use the title.').optional(),
  lead: text('Lead', 'Leave it empty to use the description.').optional(),
  badges: list('Badges', line('Badge')).optional(),
  actions: actions.optional(),
  highlights: list(
    'Highlights',
    group('Highlight', { title: line('Title'), description: text('Description') }),
  ).optional(),
  ...openingPicture,
  drawing: drawing.optional(),
  drawingLabels: list(
    'Labels on the drawing',
    line('Label'),
    'A word or two for each marked point, in order.',
  ).optional(),
});

export const closing = group('Closing call to action', {
  heading: line('Heading'),
  text: text('Text').optional(),
  actions,
  stats: list('Figures', stat).optional(),
});

/** The fields of every page. */
export const head = {
  title: line('Title', 'Names the page in links, the browser tab and search results.'),
  description: text('Description', 'For search results: one sentence, up to 160 characters.'),
  draft: flag('Draft', 'A draft shows only under npm run dev.').optional(),
  seoTitle: line(
    'Title for search engines',
    'The whole title of the browser tab, up to 60 characters. Leave it empty to use the title and the firm’s name.',
  ).optional(),
  shareImage: image(
    'Share image',
    'Shown when the page is shared, cropped to 1200 by 630. Leave it empty to have one drawn.',
  ).optional(),
  noindex: flag(
    'Hide from search',
    'Keeps it out of search engines, the sitemap, feeds and this site’s search. Its address still works.',
  ).optional(),
  keywords: list('Keywords', line('Keyword')).optional(),
  oldAddresses: list(
    'Old addresses',
    literal('Address'),
    'Where this page used to be, such as /services/old-name. Each redirects here.',
  ).optional(),
};

export const layout = {
  hero: hero.optional(),
  sections: list('Sections', anySection).optional(),
  closing: closing.optional(),
};

/** The fields of a page that has a card on other pages. */
export const listing = {
  order: count(
    'Position',
    0,
    9999,
    'Lower comes first. Without one, the page goes last.',
  ).optional(),
  summary: text('Summary', 'For its card. Leave it empty to use the description.').optional(),
  icon: icon.optional(),
  features: list('Points', line('Point'), 'Shown on the overview page.').optional(),
};

/** For each kind that has a folder. */
export const retiredTo = link(
  'Retire this page, and send its visitors to',
  'Another page, such as /services. This one leaves the site, and its address and links lead there.',
).optional();

/** For each kind that is one piece of writing. Other pages show a form in a section. */
export const form = literal('Form', 'Shown after the text.').optional();

export const page = group('Page', { ...head, ...layout, retiredTo });

const dateHint = 'A later date than today holds the page back until then.';

/** When a page is published. */
export const dated = {
  date: day('Date', dateHint),
  time: time('Time', 'Such as 09:00, in the site’s time zone, or 09:00+03:00.').optional(),
};

export const byline = {
  author: line('Author', 'A name that has a page under /team links there.').optional(),
  authors: list('Further authors', line('Name')).optional(),
};

export type Closing = z.infer<typeof closing>;
export type PageRecord = z.infer<typeof page>;
export type ListedRecord = PageRecord &
  z.infer<z.ZodObject<typeof listing>> & { deliverables?: string; parent?: string };
