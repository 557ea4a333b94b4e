import { distance } from 'fastest-levenshtein';
import { endOf, startOf } from '../index-format';
import type { SiteIndex } from './site-index';
import { isArabic, spellingOf, termOf } from './words';

const sorted = (word: string): string => [...word].sort().join('');

/** Edit distance, counting two swapped letters as one edit. */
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

export interface Respelling {
  /** One word or two, to search for in place of what was typed. */
  text: string;
  /** False for a word that was only unfinished, or had a preposition joined to it. */
  isCorrection: boolean;
}

/** Guesses what was meant by a word that is not in the index. */
export async function reread(word: string, index: SiteIndex): Promise<Respelling | undefined> {
  const typed = spellingOf(word);
  // Never correct a number: a near miss is a different standard or CVE.
  if (!/^\p{L}{2,}$/u.test(typed)) return undefined;

  const isJoined = isArabic(typed) && /^[بلف].../.test(typed);
  if (isJoined && (await index.find([termOf(typed.slice(1))])).size > 0) {
    return { text: typed.slice(1), isCorrection: false };
  }
  const words = await index.wordsUnder(startOf(typed));
  const finished = words.find((each) => spellingOf(each).startsWith(typed));
  if (finished) {
    // One missing letter may be a typo, so show it as a correction.
    return { text: finished, isCorrection: spellingOf(finished).length === typed.length + 1 };
  }
  // Shorter words are allowed fewer edits. Only a long word may have a wrong first letter.
  const text =
    (await pulledApart(typed, words, index)) ??
    nearest(typed, words, Math.min(2, Math.floor(typed.length / 4))) ??
    (typed.length < 7 ? undefined : nearest(typed, await index.wordsUnder(endOf(typed)), 1));
  return text ? { text, isCorrection: true } : undefined;
}
