import { mapStrings } from '../lib/records';
import { tidyLink } from './links';
import { followLink, moveFrom, type Moves } from './moves';
import { entriesOf, type Entry } from './schema/kind';
import { siteKind, type SiteRecord } from './schema/site';

/** What is put into the copy last: each `${name}`, and with `moves`, where each link now leads. */
export type SharedValues = ReadonlyMap<string, string> & { moves?: Moves };

// Markdown percent-encodes the braces inside a link's address.
export const sharedValuePattern = /\$(?:\{|%7B)\s*(\w+)\s*(?:\}|%7D)/g;

/** `+44 (0)20 7946 0999` as `tel:+442079460999`. */
export function telLink(phone: string): string {
  return `tel:${phone.replace('(0)', '').replace(/[^\d+]/g, '')}`;
}

/** The values that any copy may refer to. One may use another; a cycle is left unfilled. */
export function sharedValues(site: SiteRecord): SharedValues {
  const written = new Map<string, string>();
  for (const [name, value] of Object.entries(site)) {
    if (typeof value === 'string') written.set(name, value);
  }
  for (const { name, value } of site.figures) written.set(name, value);

  const values = new Map<string, string>();
  const resolve = (name: string): string | undefined => {
    const source = written.get(name);
    if (source === undefined || values.has(name)) return values.get(name);
    values.set(name, `\${${name}}`);
    const filled = source.replace(
      sharedValuePattern,
      (all, inner: string) => resolve(inner) ?? all,
    );
    // Cap the length, or values that repeat one another could grow exponentially.
    values.set(name, filled.slice(0, 2000));
    return values.get(name);
  };
  for (const name of written.keys()) resolve(name);
  values.set('hotlineLink', telLink(fillValues(site.hotline, values)));
  return values;
}

export function valuesIn(entries: readonly Entry[]): SharedValues {
  const [site] = entriesOf(siteKind, entries);
  return site ? sharedValues(site.record) : new Map();
}

export const withMoves = (values: SharedValues, moves: Moves): SharedValues =>
  Object.assign(new Map(values), { moves });

/** Fills `${name}` in every string of a record. An unknown name stays for the check to report. */
export const fillValues = <Value>(value: Value, values: SharedValues): Value =>
  mapStrings(value, (text) =>
    text.replace(sharedValuePattern, (all, name: string) => values.get(name) ?? all),
  );

/** Fills in a link's shared values and normalises it. */
export const typedAddress = (typed: string, values: SharedValues): string =>
  tidyLink(fillValues(typed, values), values.get('url'));

/** The link to build: it follows a page that was renamed or retired. */
export const resolveLink = (typed: string, values: SharedValues): string =>
  followLink(typedAddress(typed, values), values.moves);

/** The page that an item of a list names. It follows a rename, but a retired page stays itself. */
export function pageNamed(typed: string, values: SharedValues): string {
  const address = typedAddress(typed, values);
  return moveFrom(address, values.moves)?.page ?? address;
}

export const leadsToRetired = (typed: string, values: SharedValues): boolean =>
  Boolean(moveFrom(typedAddress(typed, values).replace(/[?#].*/s, ''), values.moves)?.retired);
