import { distance } from 'fastest-levenshtein';
import { endOf, startOf } from '../index-format';
import type { SiteIndex } from './site-index';
import { isArabic, spellingOf, termOf } from './words';

const sorted = (word: string): string => [...word].sort().join('');

/** Two letters that changed places are one slip. */
function slipsBetween(typed: string, word: string): number {
  const edits = distance(typed, word);
  return edits === 2 && sorted(typed) === sorted(word) ? 1 : edits;
}

/** The commonest of the closest words. */
function nearest(typed: string, words: string[], mostSlips: number): string | undefined {
  let best: { word?: string; slips: number } = { slips: mostSlips + 1 };
  for (const word of words) {
    const slips = slipsBetween(typed, spellingOf(word));
    if (slips < best.slips) best = { word, slips };
  }
  return best.word;
}

/** "redteam" as "red team", if a page has the two together. */
async function pulledApart(
  typed: string,
  words: string[],
  index: SiteIndex,
): Promise<string | undefined> {
  for (const word of words) {
    const head = spellingOf(word);
    if (head.length < 2 || head.length > typed.length - 2 || !typed.startsWith(head)) continue;
    const tail = typed.slice(head.length);
    if ((await index.find([termOf(word), termOf(tail)])).size === 0) continue;
    const written = (await index.wordsUnder(startOf(tail))).find(
      (each) => spellingOf(each) === tail,
    );
    return `${word} ${written ?? tail}`;
  }
  return undefined;
}

export interface ContentFile {
  /** One word or two, to search for in place of what was typed. */
  text: string;
  /** False for a word that was only unfinished, or had a preposition joined to it. */
  isCorrection: boolean;
}

/** What was probably meant by a word that the site lacks. */
export async function reread(word: string, index: SiteIndex): Promise<ContentFile | undefined> {
  const typed = spellingOf(word);
  // A number that is nearly right is another standard, or another CVE.
  if (!/^\p{L}{2}/u.test(typed)) return undefined;

  const isJoined = isArabic(typed) && /^[بلف].../.test(typed);
  if (isJoined && (await index.find([termOf(typed.slice(1))])).size > 0) {
    return { text: typed.slice(1), isCorrection: false };
  }
  const words = await index.wordsUnder(startOf(typed));
  const finished = words.find((each) => spellingOf(each).startsWith(typed));
  if (finished) {
    // With one letter to go, it may as well be a slip, and the visitor should see what was read.
    return { text: finished, isCorrection: spellingOf(finished).length === typed.length + 1 };
  }
  // A short word is too close to too many others. Its first letter is seldom the slip.
  const text =
    (await pulledApart(typed, words, index)) ??
    nearest(typed, words, Math.min(2, Math.floor(typed.length / 4))) ??
    (typed.length < 7 ? undefined : nearest(typed, await index.wordsUnder(endOf(typed)), 1));
  return text ? { text, isCorrection: true } : undefined;
}
