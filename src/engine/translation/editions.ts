import { english, otherLanguages, routeIn, type Language } from '../../content/language/language';
import { entriesOf, type Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { sharedValues, type SharedValues } from '../../content/values';
import { hasDefaults } from '../defaults';
import { hasItsList, isWaitingList } from '../kinds';
import type { ContentFile } from '../read/entry';
import { merge } from './merge';

/**
 * The key that pairs a translation with its English: the address, or else the kind. Settings have
 * no address, and a list with `waitsForEntries` may share its address with a page.
 */
export const keyIn = (code: string, { route, kind }: { route: string; kind?: string }): string =>
  route && !isWaitingList({ kind }) ? routeIn(code, route) : `${code}/${kind}`;

/** `keyIn` for a translation, whose route already has the language prefix. */
export const ownKey = (translation: ContentFile): string =>
  (!isWaitingList(translation) && translation.route) ||
  keyIn(translation.language ?? '', translation);

export const translationsIn = (contentFiles: readonly ContentFile[]): Map<string, ContentFile> =>
  new Map(
    contentFiles
      .filter(({ language }) => language)
      .map((contentFile) => [ownKey(contentFile), contentFile]),
  );

export function languagesIn(entries: readonly Entry[]): Language[] {
  const [site] = entriesOf(siteKind, entries);
  return site ? otherLanguages(site.record) : [];
}

/** The English entries, by the key of their translation in each language that is switched on. */
export const originalsIn = (entries: readonly Entry[]): Map<string, Entry> =>
  new Map(
    languagesIn(entries).flatMap(({ code }) =>
      entries.map((entry) => [keyIn(code, entry), entry] as const),
    ),
  );

export function valuesIn(entries: readonly Entry[]): SharedValues {
  const [site] = entriesOf(siteKind, entries);
  return site ? sharedValues(site.record) : new Map();
}

/** A language's pages that have a translation, and its settings, which fall back to the English. */
export function editionIn(code: string, contentFiles: readonly ContentFile[]): Entry[] {
  const translations = translationsIn(contentFiles);
  const values = valuesIn(contentFiles.flatMap(({ entry }) => entry ?? []));
  const entries = contentFiles.flatMap(({ entry }): Entry[] => {
    if (!entry) return [];
    const { translation } = translations.get(keyIn(code, entry)) ?? {};
    const isAllDefaults = isWaitingList(entry) && hasDefaults(entry.kind, code);
    if (!translation && entry.route && !isAllDefaults) return [];
    return [merge(entry, translation ?? { file: entry.file, language: code, words: {} }, values)];
  });
  return entries.filter((entry) => hasItsList(entry, entries));
}

/** The English entries, then those of each language that is switched on. */
export function everyEdition(contentFiles: readonly ContentFile[]): Entry[] {
  const originals = contentFiles.flatMap(({ entry }) => entry ?? []);
  return [
    ...originals,
    ...languagesIn(originals).flatMap(({ code }) => editionIn(code, contentFiles)),
  ];
}

export const inLanguage = <Each extends Entry>(code: string, entries: readonly Each[]): Each[] =>
  entries.filter(({ language = english.code }) => language === code);
