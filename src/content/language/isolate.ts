import { englishEnd, englishStart } from '../../lib/english-marks';

const rightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

// A phone number, 500+, 99.9%, 2027-01-11, 8-K, .NET and C++. Within a Latin name they keep their
// order unaided.
const figure =
  /(?<![\w.:/\u2066+-])(\+\d[\d ().\p{Pd}]{5,}\d|\d[\d.,]*[+%]|\d+(-\d+)+|\d+-[A-Z]\b|(?<!\S)\.[A-Za-z]\w*|[A-Z]\w*(\+\+?|#)(?!\w))/gu;

// In right-to-left text, a phone number that wraps is hard to read, so use no-break spaces.
const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

/** Keeps figures in their order within right-to-left text, which would show 500+ as +500. */
export const isolateFigures = (text: string): string =>
  rightToLeft.test(text) ? text.replace(figure, (found) => `\u2066${unbroken(found)}\u2069`) : text;

/** Marks untranslated text. The page turns the marks into `lang` and `dir` attributes. */
export const inEnglish = (words: string): string =>
  words.replace(/[^\n]+/g, (line) => englishStart + line + englishEnd);

export const withoutIsolates = (text: string): string =>
  text
    .replaceAll(englishStart, '')
    .replaceAll(englishEnd, '')
    .replace(/\u2066(.*?)\u2069/g, (_, found: string) => found.replaceAll('\u00a0', ' '));
