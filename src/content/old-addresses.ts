import { decoded } from './links';
import type { Entry } from './schema/kind';
import type { PageRecord } from './schema/pages';
import { resolveLink, type SharedValues } from './values';

/** A page's old addresses, normalised for the server's redirect lookup. */
export function oldAddressesOf({ record }: Entry, values: SharedValues = new Map()): string[] {
  const { oldAddresses: typed = [] } = record as Partial<PageRecord>;
  return typed.map((address) => decoded(resolveLink(address, values)).normalize());
}
