import type { CheckContext } from '../content/compose/composer';
import { routeIn } from '../content/language/language';
import { byOldAddress } from '../content/moves';
import { entriesOf, type Entry } from '../content/schema/kind';
import { siteKind } from '../content/schema/site';
import { sharedValues, withMoves } from '../content/values';
import { movesIn } from '../engine/moves';
import { hasSettings, createSiteContext } from '../engine/site-context';
import type { ContentFile } from '../engine/read/entry';
import { languagesIn } from '../engine/translation/editions';
import { pairingIn } from '../engine/translation/pairing';
import { findTargets, type Targets } from './targets';

/** The parts of the site that could be read. A check that needs a missing part is skipped. */
export interface FileCheckContext extends CheckContext {
  targets: Targets;
  /** Skips the slow search for warnings. */
  errorsOnly?: boolean;
  /** The English entry of a translation, if its language is switched on. */
  originalOf: (translation: ContentFile) => Entry | undefined;
  /** The English entry of the translation that has this address. */
  translationAt: (route: string) => Entry | undefined;
}

/** `files` are the addresses of pictures and static files. Reads no disk, so the editor can use it. */
export function checkContextFrom(contentFiles: ContentFile[], files: string[]): FileCheckContext {
  const entries = contentFiles.flatMap(({ entry }) => entry ?? []);
  const [site] = entriesOf(siteKind, entries);
  const moves = movesIn(entries);
  const siteContext = hasSettings(entries) ? createSiteContext(entries, { moves }) : undefined;
  const { originalOf } = pairingIn(contentFiles);
  const languages = languagesIn(entries);
  const inEnglish = contentFiles.filter(({ language }) => !language);
  const translations = new Map(
    contentFiles.flatMap((each) => (each.language ? [[each.route, each]] : [])),
  );
  const targets = findTargets(inEnglish, files, siteContext);
  return {
    ...{ entries, siteContext, targets },
    hasPage: (route) => targets.pages.has(route),
    originalOf: (contentFile) =>
      languages.some(({ code }) => code === contentFile.language)
        ? originalOf(contentFile)
        : undefined,
    translationAt(route) {
      const translation = translations.get(route);
      const original = translation && originalOf(translation);
      // Under one of its page's old names, a translation is published at the new one.
      return original && routeIn(translation.language, original.route) === route
        ? original
        : undefined;
    },
    values: site && withMoves(sharedValues(site.record), byOldAddress(moves)),
  };
}
