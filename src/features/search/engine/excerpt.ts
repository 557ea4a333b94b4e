import type { Piece } from '../found';

const length = 30;
// A phone shows little, so the match comes early even in a long sentence.
const longestRunUp = 12;
const endsSentence = (word = '.'): boolean => /[.!?؟]["'’”)]?$/.test(word);

/** A phone number in Arabic text has no-break spaces, and stays whole. */
export const wordsOf = (content: string): string[] => content.split(/[^\S\u00a0]+/);

function startFor(words: string[], place: number): number {
  let start = place;
  while (place - start < longestRunUp && !endsSentence(words[start - 1])) start -= 1;
  return start;
}

/** The start of the first excerpt that holds the most distinct matches. */
function bestStart(words: string[], places: number[]): number {
  let best = { start: 0, variety: 0 };
  places.forEach((place, index) => {
    const start = startFor(words, place);
    const near = places.slice(index, index + length).filter((other) => other < start + length);
    const variety = new Set(near.map((other) => words[other]?.slice(0, 4).toLowerCase())).size;
    if (variety > best.variety) best = { start, variety };
  });
  return best.start;
}

/** The best excerpt of the content, from the start of a sentence. `matches` are word indexes. */
export function excerptOf(content: string, matches: number[]): Piece[] {
  const words = wordsOf(content);
  const places = matches.filter((place) => words[place]).sort((a, b) => a - b);
  const start = bestStart(words, places);
  const shown = words.slice(start, start + length);
  const lastMark = places.findLast((place) => place < start + length) ?? start;
  const lastStop = shown.findLastIndex((word) => endsSentence(word));
  const endsWell = lastStop >= Math.max(lastMark - start, length / 2);
  if (endsWell) shown.length = lastStop + 1;

  const pieces: Piece[] = [];
  const add = (text: string, marked = false): void => {
    const last = pieces.at(-1);
    if (last?.marked === marked) last.text += text;
    else if (text) pieces.push({ text, marked });
  };
  const marks = new Set(places);
  if (!endsSentence(words[start - 1])) add('… ');
  shown.forEach((word, index) => {
    const marked = marks.has(start + index);
    const bare = marked ? word.replace(/\p{P}+$/u, '') || word : word;
    if (index > 0) add(' ', marked && pieces.at(-1)?.marked);
    add(bare, marked);
    if (bare !== word) add(word.slice(bare.length));
  });
  if (!endsWell && start + length < words.length) add(' …');
  return pieces;
}
