import { join } from 'node:path';
import { fontUses, type FontUse } from '../content/fonts/faces';
import { lettersOf } from '../content/fonts/lettering';
import { charactersIn } from '../content/fonts/letters';
import { codePointsFor, partsOf } from '../content/fonts/parts';
import { BadFont, openFont, readFontFile } from '../content/fonts/source';
import { english, otherLanguages, type Language } from '../content/language/language';
import { isRetired } from '../content/moves';
import type { FieldFault, Problem } from '../content/problem';
import { entriesOf, type Entry } from '../content/schema/kind';
import { siteKind } from '../content/schema/site';
import { fillValues, sharedValues } from '../content/values';
import shipped from '../design/theme/font-letters.json';
import { problemAt } from '../engine/read/entry';
import type { Content } from '../engine/read/load';
import { editionIn } from '../engine/translation/editions';
import { valueAt } from '../lib/records';

type Path = FieldFault['path'];

/** The fields whose words are on a share image. A tag is the title of its own page. */
function drawnFields({ kind, record }: Entry): Path[] {
  if (kind === 'site') return [['company']];
  if (!record.title || isRetired(record)) return [];
  const tags = Array.isArray(record.tags) ? record.tags.map((_, at) => ['tags', at]) : [];
  if (record.shareImage) return tags;
  const inHero = [
    ['hero', 'heading'],
    ['hero', 'eyebrow'],
  ].filter((path) => valueAt(record, path));
  return [...inHero, ...(inHero.length < 2 ? [['title']] : []), ...tags];
}

/** The letters that the build keeps of a firm's font. A bad font has its own message. */
async function lettersIn(path: string, use: FontUse, language: Language): Promise<string[]> {
  try {
    const font = await openFont(await readFontFile(path));
    const points = partsOf(use, language).flatMap((part) => codePointsFor(part, font));
    return points.map((point) => String.fromCodePoint(point));
  } catch (error) {
    if (error instanceof BadFont) return [];
    throw error;
  }
}

/** Warns of the words that a share image leaves out, because no font has their letters. */
export async function shareImageWarnings(
  directory: string,
  { contentFiles, fonts }: Pick<Content, 'contentFiles' | 'fonts'>,
): Promise<Problem[]> {
  const originals = contentFiles.flatMap(({ entry }) => entry ?? []);
  const site = entriesOf(siteKind, originals)[0]?.record;
  if (!site) return [];
  const values = sharedValues(site);
  const named = new Map(contentFiles.map((each) => [each.file, each]));

  async function warningsIn(language: Language): Promise<Problem[]> {
    const entries = language === english ? originals : editionIn(language.code, contentFiles);
    const has = new Set(charactersIn(shipped.range));
    const lackedBy = ({ text }: { text: string }): string[] =>
      lettersOf(fillValues(text, values)).filter((letter) => !has.has(letter));
    const doubtful = entries
      .flatMap((entry) =>
        drawnFields(entry).map((field) => ({
          file: entry.file,
          field,
          text: String(valueAt(entry.record, field)),
        })),
      )
      .filter((each) => lackedBy(each).length > 0);
    // Opening the firm's fonts is slow, and ours are nearly always enough.
    if (doubtful.length === 0) return [];
    for (const use of fontUses(site?.fonts, language)) {
      if (use.face === 'strong' || !fonts.includes(use.address)) continue;
      for (const letter of await lettersIn(join(directory, use.address), use, language))
        has.add(letter);
    }

    return doubtful.flatMap(({ file, field, text }) => {
      const [contentFile, lacked] = [named.get(file), lackedBy({ text })];
      if (!contentFile || lacked.length === 0) return [];
      const sentences = contentFile.translation?.words.sentences ?? [];
      const at = sentences.findIndex(({ translation }) => translation === text);
      const path = at < 0 ? field : ['sentences', at, 'translation'];
      const message =
        `The share image leaves these words out, as the fonts lack ${lacked.slice(0, 8).join(' ')}. ` +
        'Reword them, set "shareImage", or name a font for their language under "fonts" in site.md.';
      return problemAt(contentFile, { path, message, warning: 'share image letters' });
    });
  }

  return (await Promise.all([english, ...otherLanguages(site)].map(warningsIn))).flat();
}
