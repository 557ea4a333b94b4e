import type { z } from 'zod';

/** One content file, read and checked. Shared values such as `${company}` are not yet filled. */
export interface Entry<Fields = Record<string, unknown>> {
  kind: string;
  /** From the content folder, with forward slashes: services/red-team.md. */
  file: string;
  /** The page's address in English. Empty for settings. */
  route: string;
  /** The language's code, once a translation's words have been put in. */
  language?: string;
  record: Fields;
  body: string;
}

/** Where a kind's files lie. */
export type KindLocation =
  /** Settings: one file at the top of the folder, named after its kind. */
  | { previewedOn: string }
  | { file: string; route: string }
  /** Each file's name follows `base`. `needs` names, by address, those that must exist. */
  | { folder: string; base: string; needs?: Record<string, string> };

export interface KindDefinition<Fields = Record<string, unknown>> {
  name: string;
  schema: z.ZodType<Fields>;
  location: KindLocation;
  /** Set if other pages read its entries. Every page can read the settings. */
  shared?: true;
  /** The page that lists its entries and holds the words around them. */
  listedOn?: KindDefinition;
  /** Set on a list that exists only while it has a published entry. */
  waitsForEntries?: true;
  /**
   * The moment from which an entry is public, or Infinity for never. A draft never is. It gets the
   * fields as far as they could be read, so that another mistake does not publish the entry.
   */
  publicFrom?: (fields: Record<string, unknown>, zone: string) => number;
  /** Set if React takes over its <main>. The script is ui/hydrate-<name>.ts in its feature. */
  interactive?: true;
  /** The last day of something on its page, such as a vacancy or a banner. */
  lastDay?: (record: never) => string | undefined;
  /** The kinds of page on which its entries may be shown unasked, as `Composer.appearsOn` says. */
  appearsOn?: string[];
  /** The address of its feed, which every page's head names. */
  feed?: string;
  /** Addresses that no page may take. One that ends in /* keeps all below it too. */
  reserves?: string[];
  /** Ids that its own component puts on the page, for links to lead to. */
  anchors?: string[];
  /** Set where readers act on the exact words, so that an older translation must not show. */
  exact?: true;
  /**
   * The lists whose items a file adds to the defaults, where any other list replaces them. Each has
   * the field that names an item, up to its first comma. A plain text is its own name.
   */
  mergedLists?: Record<string, string>;
  /** Fields that stay in English. */
  untranslated?: string[];
  /** Lists whose English items are also values, so that a translation needs one for each. */
  optionLists?: string[];
}

/** A kind with a `date` must say whether that holds its entries back. */
type Scheduled<Kind extends KindDefinition> = 'date' extends keyof z.infer<Kind['schema']>
  ? Required<Pick<KindDefinition, 'publicFrom'>>
  : unknown;

/** Keeps the name and the schema in the type, for the registries to be checked against. */
export const defineKind = <Name extends string, Kind extends KindDefinition>(
  kind: Kind & { name: Name } & Scheduled<Kind>,
): Kind & { name: Name } => kind;

export type EntryOf<Kind extends KindDefinition> = Entry<z.infer<Kind['schema']>>;

export const entriesOf = <Fields>(
  kind: KindDefinition<Fields>,
  entries: readonly Entry[],
): Entry<Fields>[] => entries.filter((entry) => entry.kind === kind.name) as Entry<Fields>[];

/** Gatsby and the hosts show this page for any unknown address. */
export const notFoundRoute = '/404';
