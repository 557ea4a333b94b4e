import { englishEnd, englishStart } from '../../lib/english-marks';

export const rightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

const letter = String.raw`[\p{sc=Latin}\d]`;
// A slash or a hyphen that touches an Arabic word only joins two words.
const sign = String.raw`(?:[_$%@#*+\\~^=&|<>]|[/-](?!${rightToLeft.source}))`;
const brackets = String.raw`\([ -'*-~]{0,80}\)|\[[ -Z^-~]{0,80}\]`;
// Punctuation at a word's end belongs to the sentence.
const rest = String.raw`(?:[.,:;?!']{0,3}(?:${letter}|${sign}|${brackets}))*`;
const opening = String.raw`(?:(?<![\p{L}\p{M}.])|(?<=(?:^|\s)و))(?:${sign}|\.){1,6}`;
const word = `(?:${opening})?${letter}${rest}`;
const phone = String.raw`\+\d[\d ().\p{Pd}]{5,}\d`;
// Latin words go together, or "Visual C++" would be shown as "C++ Visual".
const phrase = String.raw`(?=[!-~]{0,80}\p{sc=Latin})${word}(?:(?:[,:]| &)? (?!${phone})${word})*`;
const stretch = new RegExp(
  String.raw`\u2066[^\u2066\u2069]*\u2069|${phone}|${phrase}|${word}`,
  'gu',
);

// A plain number keeps its order unaided, as do words with no sign at either end.
const staysInOrder = /^\u2066|^\d+([.,:/]\d+)*$|^\p{L}(.*[\p{L}\d])?$/u;
// The start of an address such as /ar/blog/أمن, which marks would break.
const runsOn = new RegExp(`^[/-]${rightToLeft.source}`, 'u');

/** Splits right-to-left text so that each odd piece is one that must run from the left. */
export function splitAtIsolates(text: string): string[] {
  const pieces: string[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(stretch)) {
    const end = index + found.length;
    if (staysInOrder.test(found) || runsOn.test(text.slice(end, end + 2))) continue;
    // A phone number that wraps is hard to read, so it gets no-break spaces.
    const shown = /^\+\d/.test(found) ? found.replaceAll(' ', '\u00a0') : found;
    pieces.push(text.slice(done, index), shown);
    done = end;
  }
  return [...pieces, text.slice(done)];
}

/**
 * Keeps figures and code-like words in their order within right-to-left text, which would show
 * 500+ as +500 and eval() as ()eval.
 */
export const isolateFigures = (text: string): string =>
  rightToLeft.test(text)
    ? splitAtIsolates(text)
        .map((piece, index) => (index % 2 ? `\u2066${piece}\u2069` : piece))
        .join('')
    : text;

/** Marks untranslated text. The page turns the marks into `lang` and `dir` attributes. */
export const inEnglish = (words: string): string =>
  words.replace(/[^\n]+/g, (line) => englishStart + line + englishEnd);

export const withoutIsolates = (text: string): string =>
  text
    .replaceAll(englishStart, '')
    .replaceAll(englishEnd, '')
    .replace(/\u2066(.*?)\u2069/g, (_, found: string) => found.replaceAll('\u00a0', ' '));
