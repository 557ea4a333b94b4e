import { checksum } from './checksum';
import { readRecord } from './read-record';
import type { IncidentRecord } from './record';

const start = '#incident-';

export const isIncidentLink = (fragment: string): boolean => fragment.startsWith(start);

/** Only letters, digits, - and _, which no chat or mail program breaks a link at. */
export function toFragment(record: IncidentRecord): string {
  // A link replaces nothing in the browser that opens it. Where they differ, the page asks.
  const bytes = new TextEncoder().encode(JSON.stringify({ ...record, replaced: [] }));
  const encoded = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${start}${checksum(encoded)}-${encoded}`;
}

/** Undefined for one that is cut short or changed, or whose zone this browser does not know. */
export function fromFragment(fragment: string): IncidentRecord | undefined {
  // It always ends in a letter or a digit. What follows is the punctuation of a message.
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
