import { checksum } from './checksum';
import { readRecord } from './read-record';
import type { IncidentRecord } from './record';

const start = '#incident-';

export const isIncidentLink = (fragment: string): boolean => fragment.startsWith(start);

/** Uses only letters, digits, - and _, so that chat and mail programs do not split the link. */
export function toFragment(record: IncidentRecord): string {
  // Omit `replaced`, so that a link never overwrites the recipient's entries. The page asks.
  const bytes = new TextEncoder().encode(JSON.stringify({ ...record, replaced: [] }));
  const encoded = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${start}${checksum(encoded)}-${encoded}`;
}

/** Undefined if the fragment is truncated or altered, or has a zone that this browser lacks. */
export function fromFragment(fragment: string): IncidentRecord | undefined {
  // A fragment ends in a letter or a digit. Ignore any punctuation that a message put after it.
  const [, sum, encoded = ''] = /^#incident-(\w+)-([\w-]*[^\W_])/.exec(fragment) ?? [];
  if (sum !== checksum(encoded)) return undefined;
  try {
    const binary = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const record = readRecord(new TextDecoder().decode(bytes));
    return record && { ...record, replaced: [] };
  } catch {
    return undefined;
  }
}
