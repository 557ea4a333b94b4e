import type { FieldFault } from '../problem';
import type { Entry } from '../schema/kind';
import type { SharedValues } from '../values';
import type { Library } from './library';
import type { Teaser, Teasers } from './teasers';
import type { PageView } from './view';

/** A page that has no file, such as the second of a list. It reads only the entries in `listed`. */
export interface PagePlan {
  route: string;
  listed: string[];
}

export interface ComposeContext {
  /** The entries of the kinds that this page lists or shows. */
  listed: readonly Entry[];
  /** One of the entry's own `furtherPages`, to compose in its place. */
  plan?: PagePlan;
}

/** The rest of the site in English, as far as it could be read. */
export interface CheckContext {
  entries: readonly Entry[];
  hasPage: (route: string) => boolean;
  values?: SharedValues;
  library?: Library;
}

/** What a schema cannot see in one entry. */
export interface Checks<Own extends Entry = Entry> {
  check?(entry: Own, context: CheckContext): FieldFault[];
  /** What must be replaced or evidenced before going public. */
  checkForLaunch?(entry: Own, today: string): FieldFault[];
}

export interface Composer<Own extends Entry = Entry, FeatureData = unknown> extends Checks<Own> {
  /** At its English address. The engine then puts the page into the library's language. */
  compose(entry: Own, library: Library, context: ComposeContext): PageView<FeatureData>;
  furtherPages?(entry: Own, listed: readonly Entry[]): PagePlan[];
  /** For a kind that other pages can list. Without `order`, the newest comes first. */
  teasers?: {
    layout: Teasers['layout'];
    of(entry: Own, library: Library): Teaser;
    order?(a: Own, b: Own): number;
    /** The English addresses of the pages that it is about. */
    appearsOn?(entry: Own, library: Library): string[];
  };
}
