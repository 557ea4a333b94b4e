// The types and limits that the page shares with the engine, which is loaded on demand.

/** Part of an excerpt, as plain text and never HTML. */
export interface Piece {
  text: string;
  marked: boolean;
}

export interface Hit {
  link: string;
  title: string;
  section?: string;
  excerpt: Piece[];
}

export interface Found {
  total: number;
  /** The best of them, as many as were asked for. */
  hits: Hit[];
  /** The query as it was searched for, if its spelling was changed. */
  corrected?: string;
  /** The words that no page has, if the rest found something. */
  ignored?: string;
}

export type Searcher = (query: string, limit: number) => Promise<Found>;

export const pageSize = 10;
export const longestQuery = 200;
