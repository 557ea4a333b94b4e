import { decoded } from './links';

/** An address that a page has left. It redirects, and the site's own links follow it. */
export interface Move {
  /** Both include any language prefix. */
  from: string;
  to: string;
  /** The English address of the page that had it, by its file's present name. */
  page: string;
  /** Set if that page is retired, so that `to` is another page. */
  retired?: { title: string };
}

/** Each move by its old address, in lower case. */
export type Moves = ReadonlyMap<string, Move>;

export const byOldAddress = (moves: readonly Move[]): Moves =>
  new Map(moves.map((move) => [move.from.toLowerCase(), move]));

export const moveFrom = (path: string, moves: Moves | undefined): Move | undefined =>
  moves?.size ? moves.get(decoded(path).normalize().toLowerCase()) : undefined;

/** Where a tidied link now leads. A retired page's anchors mean nothing on another page. */
export function followLink(
  link: string,
  moves: Moves | undefined,
  encode: (path: string) => string = String,
): string {
  const [, path = '', query = '', anchor = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(link) ?? [];
  const move = moveFrom(path, moves);
  return move ? encode(move.to) + query + (move.retired ? '' : anchor) : link;
}

/** Takes a record, or a file's unvalidated fields. */
export const isRetired = (fields: Record<string, unknown> | undefined): boolean =>
  Boolean(fields?.retiredTo);
