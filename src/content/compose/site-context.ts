import { mapStrings } from '../../lib/records';
import type { FileSizes } from '../files';
import type { OwnFace } from '../fonts/faces';
import type { FormsOnPage } from '../forms';
import type { Images } from '../images/picture';
import type { Language, LanguageRoutes } from '../language/language';
import type { Action } from '../schema/fields';
import type { InterfaceRecord } from '../schema/interface';
import { entriesOf, type Entry, type KindDefinition } from '../schema/kind';
import type { SiteRecord } from '../schema/site';
import { fillValues, resolveLink, type SharedValues } from '../values';
import type { Lists } from './teasers';

/** The site-wide data that a page needs besides its own file. */
export interface SiteContext {
  language: Language;
  /** In a translation's context, the English context. */
  original?: SiteContext;
  /** Which pages exist in which language. Without them, no link is localised. */
  routesByLanguage: readonly LanguageRoutes[];
  values: SharedValues;
  /** Without these, as in the editor's preview, an image uses the address as typed. */
  images?: Images;
  files?: FileSizes;
  /** The firm's own faces, by language. */
  fonts?: Record<string, OwnFace[]>;
  /** The address of the script that every page has. The editor's preview has none. */
  script?: string;
  emailMode: 'relay' | 'direct';
  site: SiteRecord;
  interface: InterfaceRecord;
  /** The settings and the entries of each shared kind, as written. */
  shared: readonly Entry[];
  feeds: Action[];
  /** A function, so that a new day rebuilds only the pages that call it. */
  today: () => string;
  /** The engine adds these for the page that it is composing. */
  lists?: Lists;
  forms?: FormsOnPage;
  /** The values that a form can be opened with, by the name of their list. */
  options: Record<string, string[]>;
}

// Besides `link`, site.md has an office's map and the addresses in security.txt.
const linkFields = new Set(['link', 'map', 'policy', 'acknowledgments', 'hiring']);

/** Fills in a record's shared values and resolves its links. */
export const resolveRecord = <Value>(record: Value, values: SharedValues): Value =>
  mapStrings(record, (text, key) => (linkFields.has(key) ? resolveLink : fillValues)(text, values));

/** The entry of a kind that has one file, as written. */
export function sharedEntry<Fields>(
  kind: KindDefinition<Fields>,
  { shared }: Pick<SiteContext, 'shared'>,
): Entry<Fields> {
  const [entry] = entriesOf(kind, shared);
  if (!entry) throw new Error(`The ${kind.name} file in content/ is missing or has a problem.`);
  return entry;
}

export const sharedRecord = <Fields>(
  kind: KindDefinition<Fields>,
  siteContext: Pick<SiteContext, 'shared' | 'values'>,
): Fields => resolveRecord(sharedEntry(kind, siteContext).record, siteContext.values);
