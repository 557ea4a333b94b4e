import type { Font } from 'fontkit';
import { english, type Language } from '../language/language';
import { latin, scriptOf, type FontUse } from './faces';
import { arabicRanges, charactersIn, inScript, latinRanges } from './letters';

/** The subsets that a firm's font is cut into. Each is a named range, or else a script's code. */
export function partsOf({ script }: FontUse, language: Language): string[] {
  if (script !== latin) return [language.code === 'ar' && script === 'Arab' ? 'ar' : script];
  const hasMoreLetters = language !== english && scriptOf(language) === latin;
  return ['core', 'accents', ...(hasMoreLetters ? [latin] : [])];
}

const namedRanges: Record<string, string> = { ...latinRanges, ...arabicRanges };
const basicLatin = charactersIn(Object.values(latinRanges).join());
// Quotation marks, joiners, combining accents and full-width forms belong to no one script.
const shared = /[\u2010-\u203a\u3000-\u303f\uff00-\uffef]|\p{Join_C}|\p{sc=Zinh}/u;

export const codePointsIn = (font: Font): number[] =>
  [...new Set(font.characterSet)].filter((point) => font.hasGlyphForCodePoint(point));

/** The letters of `font` that go into one part. */
export function codePointsFor(part: string, font: Font): number[] {
  const range = namedRanges[part];
  const has = codePointsIn(font);
  const those = (isWanted: (letter: string) => boolean): number[] =>
    has.filter((point) => isWanted(String.fromCodePoint(point)));
  if (range) {
    const named = charactersIn(range);
    return those((letter) => named.includes(letter));
  }
  const isOwn = inScript(part);
  if (those((letter) => isOwn.test(letter) && /\p{Ll}|\p{Lo}/u.test(letter)).length === 0)
    return [];
  return those(
    (letter) => (isOwn.test(letter) || shared.test(letter)) && !basicLatin.includes(letter),
  );
}
