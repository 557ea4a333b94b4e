export const indexPath = '/search-index/';

/** The only file whose name is not a content hash. `language` may include a region. */
export const contentsFile = (language: string): string => `${language.replace(/-.*/, '')}.json`;
export const partFile = (name: string): string => `parts/${name}.json`;

export const fields = ['text', 'heading', 'description', 'keywords', 'title'] as const;
export type Field = (typeof fields)[number];

/** A word's position and field, packed in one number. The next word is `step` further on. */
export type Spot = number;
export const step = fields.length;
export const spotAt = (position: number, field: Field): Spot =>
  position * step + fields.indexOf(field);
export const positionOf = (spot: Spot): number => Math.floor(spot / step);

/** A page's number, then each spot at which it has the term. */
export type Posting = [page: number, ...spots: Spot[]];

/** A sorted slice of the terms. */
export type TermsPart = [term: string, postings: Posting[]][];

/** Words with the same first or last letter, commonest first. Used to correct spelling. */
export type WordsPart = string[];

// One typo cannot change both ends of a word, so each word is listed under both.
export const startOf = (spelling: string): string => spelling.charAt(0);
export const endOf = (spelling: string): string => `-${spelling.slice(-1)}`;

export interface PagePart {
  link: string;
  title: string;
  section?: string;
  description: string;
  /** Its words take the page's first positions. */
  text: string;
}

export interface Synonym {
  words: string[];
  means: string[];
}

/** One language's index. It names the parts, of which a search fetches only a few. */
export interface Contents {
  pages: [part: string, words: number, isService: 0 | 1][];
  terms: [first: string, part: string][];
  words: Record<string, string>;
  synonyms: Synonym[];
}
