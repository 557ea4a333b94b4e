import { z } from 'zod';
import { standInPalette, type Palette } from '../../lib/palette';
import { drawingView } from '../drawings/types';
import { ownFace } from '../fonts/faces';
import type { PictureView } from '../images/picture';
import { action, type Action } from '../schema/fields';
import { interfaceKind } from '../schema/interface';
import { closing, hero, type ListedRecord } from '../schema/pages';
import { logo } from './logo';
import type { SectionView } from './sections';

// These schemas validate nothing. They only generate the TypeScript and GraphQL types.

const text = z.string();
const optionalText = text.optional();
const actions = z.array(action);
const shades = Object.fromEntries(Object.keys(standInPalette).map((shade) => [shade, text]));
const words = interfaceKind.schema.shape;

const pictureView = z.object({
  src: text,
  srcSet: optionalText,
  width: z.int().optional(),
  height: z.int().optional(),
  sources: z.array(z.object({ type: text, srcSet: text, media: optionalText })).optional(),
  alt: text,
});

export const heroView = hero.omit({ image: true, alt: true }).extend({
  heading: text,
  lead: text,
  drawing: drawingView.optional(),
  picture: pictureView.optional(),
  /** The overview that this page belongs to. */
  parent: action.optional(),
  /** The pages between that overview and this one, outermost first. */
  ancestors: actions.optional(),
});

const menuLink = action.extend({ menu: actions.optional() });
const headerLink = action.extend({ menu: z.array(menuLink).optional() });

/** What every page needs around its own content. */
const chrome = z.object({
  header: words.header.extend({ links: z.array(headerLink) }),
  footer: words.footer.omit({ registration: true }),
  newsletter: words.newsletter,
  labels: words.labels,
  home: text,
  search: text,
  /** Added to an address under /api, so that the server answers in the page's language. */
  apiQuery: text,
  script: optionalText,
  /** The same page in each other language. */
  languages: z.array(action.extend({ code: text })),
  company: text,
  logo,
  /** The firm's own faces for this language, if it has any. */
  fonts: z.array(ownFace).optional(),
  palette: z.object(shades as Record<keyof Palette, typeof text>),
  /** `until` is the moment at which it ends, in milliseconds. */
  banner: z.object({ text, action: action.optional(), until: z.number().optional() }).optional(),
  /** The Intl locale for the page's dates and numbers. */
  locale: text,
  siteUrl: text,
  email: text,
  hotline: action,
  social: actions,
  services: actions,
  industries: actions,
  disclosures: z.array(text),
  newsletterOpen: z.boolean(),
});

/** What search engines and other sites read about a page. */
const head = z.object({
  html: z.object({ lang: text, dir: text }),
  /** For the browser's tab. */
  title: text,
  meta: z.array(z.object({ name: optionalText, property: optionalText, content: text })),
  links: z.array(
    z.object({
      rel: text,
      href: text,
      hrefLang: optionalText,
      type: optionalText,
      title: optionalText,
    }),
  ),
  /** JSON-LD, escaped for use inside a script element. */
  structuredData: optionalText,
  counter: z.object({ src: text, site: text }).optional(),
});

export const pageView = z.object({
  route: text,
  title: text,
  head,
  hero: heroView,
  sections: z.array(z.custom<SectionView>()),
  closing: closing.optional(),
  /** What only a feature's own component reads, such as the form's words. */
  featureData: z.unknown().optional(),
  chrome,
  icons: z.array(z.object({ name: text, markup: text })),
  /** For an interactive page: the URLs of its scripts and of this view's data. */
  hydration: z.object({ scripts: z.array(text), data: text }).optional(),
});

/** All the data needed to render one page. */
export interface PageView<FeatureData = unknown> extends z.infer<typeof pageView> {
  featureData: FeatureData;
}

export type HeroView = PageView['hero'];
export type Head = PageView['head'];
export type Chrome = PageView['chrome'];
export type LanguageLink = Chrome['languages'][number];

/** A service or an industry, as its card shows it. */
export interface Listing extends Pick<
  ListedRecord,
  'title' | 'icon' | 'features' | 'deliverables'
> {
  link: string;
  summary: string;
  /** Replaces the link's usual text. */
  prompt?: string;
  art?: string;
  picture?: PictureView;
  subServices?: Action[];
}

export type { SectionView };
export type ViewOf<Type extends SectionView['type']> = SectionView & { type: Type };

export interface FactLink {
  label: string;
  link?: string;
}

/** One cell of a byline or of a vacancy's terms. */
export interface Fact {
  label: string;
  value?: string;
  /** The value as YYYY-MM-DD, if it is a date. */
  day?: string;
  links?: FactLink[];
}

/** What the layout of an article needs of its kind. */
export interface ArticleData {
  facts: Fact[];
  /** The badge text for a draft. */
  draft?: string;
  /** Shown in the hero instead of a drawing. */
  portrait?: PictureView;
  /** What the feed needs besides the page's text. `lead` is HTML. */
  feed?: { authors: string[]; tags: string[]; lead: string };
}
