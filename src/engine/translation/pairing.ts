import { english, routeIn } from '../../content/language/language';
import { oldAddressesOf } from '../../content/old-addresses';
import type { Entry } from '../../content/schema/kind';
import { valuesIn } from '../../content/values';
import { isWaitingList, keyOfUnrouted } from '../kinds';
import type { ContentFile } from '../read/entry';

/**
 * The key that pairs a translation with its English: the address, or else the kind. Settings have
 * no address, and a list with `waitsForEntries` may share its address with a page.
 */
export const keyIn = (
  code: string,
  page: { route: string; kind?: string; file: string },
): string =>
  page.route && !isWaitingList(page) ? routeIn(code, page.route) : `${code}/${keyOfUnrouted(page)}`;

/** `keyIn` for a translation, whose route already has the language prefix. */
export const ownKey = (translation: ContentFile): string =>
  (!isWaitingList(translation) && translation.route) ||
  keyIn(translation.language ?? '', translation);

/** Which file translates which, whether or not its language is switched on. */
export interface Pairing {
  /** The file with the page's name, or else with the latest of its old names. */
  translationOf: (code: string, page: Entry | ContentFile) => ContentFile | undefined;
  /** Undefined for a file under an old name, if one under a later name exists. */
  originalOf: (translation: ContentFile) => Entry | undefined;
}

export function pairingIn(contentFiles: readonly ContentFile[]): Pairing {
  const entries = contentFiles.flatMap(({ entry }) => entry ?? []);
  const values = valuesIn(entries);
  const translations = new Map(
    contentFiles.filter(({ language }) => language).map((each) => [ownKey(each), each]),
  );
  const taken = new Set(contentFiles.map(({ route }) => route));
  const oldNames = new Map(
    entries
      .filter((entry) => entry.route && !isWaitingList(entry))
      .map((entry) => {
        const names = oldAddressesOf(entry, values).map((old) => old.toLowerCase());
        return [keyIn(english.code, entry), names.filter((old) => !taken.has(old)).reverse()];
      }),
  );
  const keysOf = (code: string, page: Entry | ContentFile): string[] => [
    keyIn(code, page),
    ...(oldNames.get(keyIn(english.code, page)) ?? []).map((old) => routeIn(code, old)),
  ];

  const originals = new Map<string, Map<string, Entry>>();
  function originalsIn(code: string): Map<string, Entry> {
    const found =
      originals.get(code) ??
      new Map(entries.flatMap((entry) => keysOf(code, entry).map((key) => [key, entry] as const)));
    originals.set(code, found);
    return found;
  }

  return {
    translationOf: (code, page) =>
      keysOf(code, page)
        .map((key) => translations.get(key))
        .find(Boolean),
    originalOf(translation) {
      const [code, own] = [translation.language ?? '', ownKey(translation)];
      const original = code ? originalsIn(code).get(own) : undefined;
      const first =
        original && keysOf(code, original).find((key) => key === own || translations.has(key));
      return first === own ? original : undefined;
    },
  };
}
