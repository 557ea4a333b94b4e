import type { FieldFault } from '../problem';
import type { Entry } from '../schema/kind';
import type { SharedValues } from '../values';
import type { SiteContext } from './site-context';
import type { Teaser, Teasers } from './teasers';
import type { PageView } from './view';

/** A page that has no file, such as the second of a list. It reads only the entries in `listed`. */
export interface GeneratedPage {
  route: string;
  listed: string[];
}

export interface ComposeContext {
  /** The entries that this page lists or shows. */
  listed: readonly Entry[];
  /** Set to compose one of the entry's `furtherPages` instead of its main page. */
  generated?: GeneratedPage;
}

/** The rest of the site in English, as far as it could be read. */
export interface CheckContext {
  entries: readonly Entry[];
  hasPage: (route: string) => boolean;
  values?: SharedValues;
  siteContext?: SiteContext;
}

/** Checks on one entry that its schema cannot express. */
export interface Checks<Own extends Entry = Entry> {
  check?(entry: Own, context: CheckContext): FieldFault[];
  /** What must be replaced or given evidence before launch. */
  checkForLaunch?(entry: Own, today: string): FieldFault[];
}

export interface Composer<Own extends Entry = Entry, FeatureData = unknown> extends Checks<Own> {
  /** Composes the page with English addresses. The engine localises them afterwards. */
  compose(entry: Own, siteContext: SiteContext, context: ComposeContext): PageView<FeatureData>;
  furtherPages?(entry: Own, listed: readonly Entry[]): GeneratedPage[];
  /** Text files that are published beside the page, by their address. */
  filesOf?(entry: Own, siteContext: SiteContext): Record<string, string>;
  /** When the forms on its page stop taking posts, in milliseconds. */
  formsCloseAt?(entry: Own, siteContext: SiteContext): number | undefined;
  /** For a kind that other pages can list. Without `order`, the newest comes first. */
  teasers?: {
    layout: Teasers['layout'];
    of(entry: Own, siteContext: SiteContext): Teaser;
    /** False for one that other pages no longer list. */
    isCurrent?(entry: Own, siteContext: SiteContext): boolean;
    order?(a: Own, b: Own): number;
    /** The English addresses of the pages that it is about. */
    appearsOn?(entry: Own, siteContext: SiteContext): string[];
  };
}
