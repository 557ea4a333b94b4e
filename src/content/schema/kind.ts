import type { z } from 'zod';
import { slugOf } from '../../lib/slug';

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

/** Where a kind's files are stored. */
export type KindLocation =
  /** Files that make no page. Without `folder`, settings: one file, named after its kind. */
  | { previewedOn: string; folder?: string }
  | { file: string; route: string }
  /** One page per file, at `base`/<name>. `needs` maps an address to a file that must exist. */
  | { folder: string; base: string; needs?: Record<string, string> };

export interface KindDefinition<Fields = Record<string, unknown>> {
  name: string;
  schema: z.ZodType<Fields>;
  location: KindLocation;
  /** Set if other pages read its entries. Every page can read the settings. */
  shared?: true;
  /** The kind of the page that lists these entries and holds their shared labels. */
  listedOn?: KindDefinition;
  /** Set on a list that exists only while it has a published entry. */
  waitsForEntries?: true;
  /**
   * When an entry becomes public, or Infinity for never. Drafts are never public. It gets the
   * unvalidated fields, so that an error in another field cannot publish the entry early.
   */
  publicFrom?: (fields: Record<string, unknown>, zone: string) => number;
  /** Set if React hydrates its <main>. The script is ui/hydrate-<name>.ts in its feature. */
  interactive?: true;
  /** The last day of something on its page, such as a vacancy or a banner. */
  lastDay?: (record: never) => string | undefined;
  /** The kinds of page that may show its entries automatically. See `appearsOn` in composer.ts. */
  appearsOn?: string[];
  /** The address of its feed, which every page's head names. */
  feed?: string;
  /** Addresses that no page may use. A trailing /* also reserves everything below. */
  reserves?: string[];
  /** Element ids that its component renders, which links may target. */
  anchors?: string[];
  /** Set if readers act on the exact wording, so that an outdated translation is never shown. */
  exact?: true;
  /**
   * Lists that merge with the defaults item by item. Other lists replace them. Each maps to the
   * field that identifies an item (up to its first comma). A string item identifies itself.
   */
  mergedLists?: Record<string, string>;
  /** Fields that stay in English. */
  untranslated?: string[];
  /** Lists whose English items are also values, so that a translation needs one for each. */
  optionLists?: string[];
}

/** A kind with a `date` field must define `publicFrom`. */
type Scheduled<Kind extends KindDefinition> = 'date' extends keyof z.infer<Kind['schema']>
  ? Required<Pick<KindDefinition, 'publicFrom'>>
  : unknown;

/** Preserves the literal name and schema types, so that the compiler can check the registries. */
export const defineKind = <Name extends string, Kind extends KindDefinition>(
  kind: Kind & { name: Name } & Scheduled<Kind>,
): Kind & { name: Name } => kind;

export type EntryOf<Kind extends KindDefinition> = Entry<z.infer<Kind['schema']>>;

export const entriesOf = <Fields>(
  kind: KindDefinition<Fields>,
  entries: readonly Entry[],
): Entry<Fields>[] => entries.filter((entry) => entry.kind === kind.name) as Entry<Fields>[];

/** `paper` for forms/Paper.md. */
export const nameOfFile = (file: string): string => slugOf(file.replace(/^.*[\\/]|\.\w+$/g, ''));

/** Gatsby and the hosts show this page for any unknown address. */
export const notFoundRoute = '/404';
