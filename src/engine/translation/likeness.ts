/** Collapses whitespace, so that rewrapping a line does not count as a change. */
export const tidied = (text = ''): string => text.replace(/\s+/g, ' ').trim();

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/\]\([^)]*/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const inTwos = (words: string[]): string[] => words.map((word, at) => `${words[at - 1]} ${word}`);

/** From 0 for nothing in common to 1 for the same. */
function overlap(first: string[], second: string[]): number {
  const [one, other] = [new Set(first), new Set(second)];
  return (2 * [...one].filter((each) => other.has(each)).length) / (one.size + other.size);
}

const namesIn = (text: string): string[] => text.match(/\b\p{Lu}{3,}\b/gu) ?? [];

/**
 * Whether one text is clearly a rewording of the other. The threshold is lower if it is in the same
 * position (`inPlace`). A text that drops a name, such as AWS, is never a rewording.
 */
export function isRewording(before: string, after: string, inPlace: boolean): boolean {
  const [old, now] = [wordsIn(before), wordsIn(after)];
  if (namesIn(before).some((name) => !now.includes(name.toLowerCase()))) return false;
  const share = overlap(old, now);
  // Any two long texts share some words, so compare word pairs too.
  if (Math.min(old.length, now.length) >= 8) {
    return (share + overlap(inTwos(old), inTwos(now))) / 2 >= (inPlace ? 0.55 : 0.8);
  }
  const isWithin =
    old.every((word) => now.includes(word)) || now.every((word) => old.includes(word));
  return share >= (inPlace ? (isWithin ? 0.5 : 0.7) : 0.85);
}

// Digits, shared values, placeholders, and where links, pictures and footnotes lead.
const literalFacts =
  /\$?\{\s*\w+\s*\}|\]\([^\s)]*|\]\[[^\]]+|\[\^[^\]]+|https?:[^\s)>]*[\w/]|\d+(?:[.,]\d+)*/g;

const numberWords =
  /\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|thousand|million|billion|half|twice)s?\b/gi;

const listed = (found: string[] | null): string => [...new Set(found)].sort().join(' ');

/** The numbers, placeholders and link targets, which are the same in every language. */
export const literalFactsIn = (text: string): string => listed(text.match(literalFacts));

/** The facts in a sentence. If they change, its old translation is wrong. */
export const factsIn = (english: string): string =>
  [english.match(literalFacts), english.toLowerCase().match(numberWords)].join(' ');
