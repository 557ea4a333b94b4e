import { decoded } from './links';
import type { Entry } from './schema/kind';
import type { PageRecord } from './schema/pages';
import { typedAddress, type SharedValues } from './values';

const pathOf = (typed: string, values: SharedValues): string =>
  decoded(typedAddress(typed, values)).normalize();

/** A page's old addresses, normalised for the server's redirect lookup. */
export function oldAddressesOf({ record }: Entry, values: SharedValues = new Map()): string[] {
  const { oldAddresses: typed = [] } = record as Partial<PageRecord>;
  return typed.map((address) => pathOf(address, values));
}

/** The address in a page's `retiredTo`, or an empty string. */
export const successorOf = ({ record }: Entry, values: SharedValues): string =>
  pathOf((record as Partial<PageRecord>).retiredTo ?? '', values);
