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
  /** The entries of the kinds that this page lists or shows. */
  listed: readonly Entry[];
  /** One of the entry's own `furtherPages`, to compose in its place. */
  generated?: GeneratedPage;
}

/** The rest of the site in English, as far as it could be read. */
export interface CheckContext {
  entries: readonly Entry[];
  hasPage: (route: string) => boolean;
  values?: SharedValues;
  siteContext?: SiteContext;
}

/** What a schema cannot see in one entry. */
export interface Checks<Own extends Entry = Entry> {
  check?(entry: Own, context: CheckContext): FieldFault[];
  /** What must be replaced or evidenced before going public. */
  checkForLaunch?(entry: Own, today: string): FieldFault[];
}

export interface Composer<Own extends Entry = Entry, FeatureData = unknown> extends Checks<Own> {
  /** At its English address. The engine then puts the page into the context's language. */
  compose(entry: Own, siteContext: SiteContext, context: ComposeContext): PageView<FeatureData>;
  furtherPages?(entry: Own, listed: readonly Entry[]): GeneratedPage[];
  /** For a kind that other pages can list. Without `order`, the newest comes first. */
  teasers?: {
    layout: Teasers['layout'];
    of(entry: Own, siteContext: SiteContext): Teaser;
    order?(a: Own, b: Own): number;
    /** The English addresses of the pages that it is about. */
    appearsOn?(entry: Own, siteContext: SiteContext): string[];
  };
}
