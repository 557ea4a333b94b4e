import { english, otherLanguages, type Language } from '../../content/language/language';
import { entriesOf, type Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { valuesIn } from '../../content/values';
import { hasDefaults } from '../defaults';
import { hasItsList, isWaitingList } from '../kinds';
import type { ContentFile } from '../read/entry';
import { merge } from './merge';
import { pairingIn } from './pairing';

export function languagesIn(entries: readonly Entry[]): Language[] {
  const [site] = entriesOf(siteKind, entries);
  return site ? otherLanguages(site.record) : [];
}

/** A language's pages that have a translation, and its settings, which fall back to the English. */
export function editionIn(code: string, contentFiles: readonly ContentFile[]): Entry[] {
  const { translationOf } = pairingIn(contentFiles);
  const values = valuesIn(contentFiles.flatMap(({ entry }) => entry ?? []));
  const entries = contentFiles.flatMap(({ entry }): Entry[] => {
    if (!entry) return [];
    const { translation } = translationOf(code, entry) ?? {};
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
