import type { Palette } from '../../lib/palette';
import type { Logo } from './logo';
import type { Drawing } from '../drawings/types';
import type { PictureView } from '../images/picture';
import type { Action } from '../schema/fields';
import type { InterfaceRecord } from '../schema/interface';
import type { Closing, Hero, ListedRecord } from '../schema/pages';
import type { SectionView } from './sections';

/** A service or an industry, as its card shows it. */
export interface Listing extends Pick<
  ListedRecord,
  'title' | 'icon' | 'features' | 'deliverables'
> {
  link: string;
  summary: string;
  /** In place of the usual words of its link. */
  prompt?: string;
  art?: string;
}

export type { SectionView };
export type ViewOf<Type extends SectionView['type']> = SectionView & { type: Type };

export interface HeroView extends Omit<Hero, 'drawing'> {
  heading: string;
  lead: string;
  drawing?: Drawing;
  /** The overview that this page belongs to. */
  parent?: Action;
}

/** The same page in another language. */
export interface LanguageLink extends Action {
  code: string;
}

/** What every page needs around its own content. */
export interface Chrome extends Pick<InterfaceRecord, 'header' | 'newsletter' | 'labels'> {
  footer: Omit<InterfaceRecord['footer'], 'registration'>;
  home: string;
  search: string;
  /** Added to an address under /api, so that the server answers in the page's language. */
  apiQuery: string;
  script?: string;
  languages: LanguageLink[];
  company: string;
  logo: Logo;
  palette: Palette;
  /** `until` is the moment at which it ends, in milliseconds. */
  banner?: { text: string; action?: Action; until?: number };
  /** For Intl: how the page's dates and numbers are written. */
  locale: string;
  siteUrl: string;
  email: string;
  hotline: Action;
  social: Action[];
  services: Action[];
  industries: Action[];
  disclosures: string[];
  newsletterOpen: boolean;
}

/** What search engines and other sites read about a page. */
export interface Head {
  html: { lang: string; dir: string };
  /** For the browser's tab. */
  title: string;
  meta: { name?: string; property?: string; content: string }[];
  links: { rel: string; href: string; hrefLang?: string; type?: string; title?: string }[];
  /** JSON-LD, safe to stand inside a script element. */
  structuredData?: string;
  counter?: { src: string; site: string };
}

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
  /** The mark on a draft. */
  draft?: string;
  /** Stands in the opening, in place of a drawing. */
  portrait?: PictureView;
  /** What the feed needs besides the page's text. `lead` is HTML. */
  feed?: { authors: string[]; tags: string[]; lead: string };
}

/** All that one page shows, and nothing that it does not. */
export interface PageView<FeatureData = unknown> {
  route: string;
  title: string;
  head: Head;
  hero: HeroView;
  sections: SectionView[];
  closing?: Closing;
  /** What only a feature's own component reads, such as the form's words. */
  featureData: FeatureData;
  chrome: Chrome;
  icons: { name: string; markup: string }[];
  /** What a page that starts React loads for it: its scripts, its own first, and this view. */
  hydration?: { scripts: string[]; data: string };
}
