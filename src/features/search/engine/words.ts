import { stemmer } from 'stemmer';
import { identifier, isIdentifier, refanged } from './identifiers';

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

const plainWord = /\p{N}+|(?:[ء-يٱ-ۓ]\p{M}*)+|(?:(?![ء-يٱ-ۓ])\p{L}\p{M}*)+/gu;
const anyWord = new RegExp(`${identifier}|${plainWord.source}`, 'giu');

/** The words within an identifier, by which it is found too: CVE, 2099 and 10431. A hash has none. */
export const partsOf = (word: string): string[] =>
  /[^\p{L}\p{N}\p{M}]/u.test(word) ? [...new Set(word.match(plainWord))] : [];

/**
 * Splits text into words, also between digits, Arabic and other letters: ISO27001 is two. An
 * identifier is one.
 */
export const splitWords = (text: string): string[] =>
  text
    .normalize('NFKC')
    // Drop a French elision, such as the l' of l'audit.
    .replace(/(^|\P{L})(?:[cdjlmnst]|qu)['’]/giu, '$1')
    .replace(/[ـ'’\p{Cf}]/gu, '')
    .match(anyWord) ?? [];

/** Without case, accents, vowel marks or hamza, and with Western digits. */
const plain = (word: string): string =>
  word
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ىیةکٱıłœß]/g, (letter) => sameLetter[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));

// Strips prefixes repeatedly, as a word may start like one: التزام and الالتزام must match.
const joinedInFront = /^(?:(?:[بكف]?ال|لل)(?=..)|و(?=...))+/;
const arabicEnding = /^(.{3,}?)(?:ت?(?:نا|كم|ها|هم)|تي|تك|ات|ون|ين|يه|يا|ه|ي|ا)$/u;

/** A word's normalised spelling, without the Arabic prefixes for "and" and "the". */
export const spellingOf = (word: string): string => plain(word).replace(joinedInFront, '');

/** Whether `termOf` knows this language's endings. */
export const isStemmed = (language: string): boolean => /^(en|ar)/.test(language);

/** A word's stem, which is what the index stores. */
export function termOf(word: string): string {
  const spelling = spellingOf(word);
  if (isIdentifier(spelling)) return refanged(spelling);
  if (isArabic(spelling)) return spelling.replace(arabicEnding, '$1').replace(arabicEnding, '$1');
  // Three letters are an abbreviation more often than a plural: AWS is not "awe".
  return spelling.length > 3 ? stemmer(spelling) : spelling;
}

export const termsIn = (text: string): string[] => splitWords(text).map(termOf);
