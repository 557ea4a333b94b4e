import { stemmer } from 'stemmer';

// The index and the query both go through these, so they need only agree with each other.

const sameLetter: Record<string, string> = {
  ى: 'ي',
  ی: 'ي',
  ة: 'ه',
  ک: 'ك',
  ٱ: 'ا',
  ı: 'i',
  ł: 'l',
  œ: 'oe',
  ß: 'ss',
};

export const isArabic = (word: string): boolean => /^\p{sc=Arabic}/u.test(word);

/** Words as they are written. Digits, Arabic and other letters each make their own: ISO27001 is two. */
export const splitWords = (text: string): string[] =>
  text
    .normalize('NFKC')
    // The article of l'audit is no part of the word.
    .replace(/(^|\P{L})(?:[cdjlmnst]|qu)['’]/giu, '$1')
    .replace(/[ـ'’\p{Cf}]/gu, '')
    .match(/\p{N}+|(?:[ء-يٱ-ۓ]\p{M}*)+|(?:(?![ء-يٱ-ۓ])\p{L}\p{M}*)+/gu) ?? [];

/** Without case, accents, vowel marks or hamza, and with Western digits. */
const plain = (word: string): string =>
  word
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ىیةکٱıłœß]/g, (letter) => sameLetter[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

// Repeated, because a word's own first letters may look like these: التزام and الالتزام must agree.
const joinedInFront = /^(?:(?:[بكف]?ال|لل)(?=..)|و(?=...))+/;
const arabicEnding = /^(.{3,}?)(?:ت?(?:نا|كم|ها|هم)|تي|تك|ات|ون|ين|يه|يا|ه|ي|ا)$/u;

/** A word's spelling, whichever way it was typed, and without Arabic's "and" and "the". */
export const spellingOf = (word: string): string => plain(word).replace(joinedInFront, '');

/** Whether `termOf` knows this language's endings. */
export const isStemmed = (language: string): boolean => /^(en|ar)/.test(language);

/** What a word shares with its other forms. */
export function termOf(word: string): string {
  const spelling = spellingOf(word);
  if (isArabic(spelling)) return spelling.replace(arabicEnding, '$1').replace(arabicEnding, '$1');
  // Three letters are an abbreviation more often than a plural: AWS is not "awe".
  return spelling.length > 3 ? stemmer(spelling) : spelling;
}

export const termsIn = (text: string): string[] => splitWords(text).map(termOf);
