import { distance } from 'fastest-levenshtein';

/** Quotes a writer's text for a message, truncated and without control characters. */
export function quote(typed: string): string {
  const shown = typed.length > 100 ? `${typed.slice(0, 100)}…` : typed;
  return `"${shown.replace(/\p{Cc}+/gu, ' ')}"`;
}

/** "Critical, High or Medium". */
export function oneOf(options: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(options);
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Makes `Review by`, `review_by` and `reviewBy` one name. */
export const looseName = (name: string): string =>
  name.toLowerCase().replace(/[\s_\p{Pd}\p{Cf}]/gu, '');

export function sameName(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  const loose = looseName(typed);
  return names.find((name) => looseName(name) === loose);
}

/** The closest name, if `typed` looks like a typo of one. */
export function likelyName(typed: string, names: Iterable<string>): string | undefined {
  let likeliest: string | undefined;
  let fewestEdits = typed.length > 8 ? 4 : Math.min(3, typed.length);
  for (const name of names) {
    if (Math.abs(name.length - typed.length) >= fewestEdits) continue;
    const edits = distance(typed.toLowerCase(), name.toLowerCase());
    if (edits < fewestEdits) [likeliest, fewestEdits] = [name, edits];
  }
  return likeliest;
}

export function didYouMean(typed: string, names: Iterable<string>): string {
  const likely = likelyName(typed, names);
  return likely ? ` Did you mean "${likely}"?` : '';
}

export const notAChoice = (typed: string, noun: string, options: readonly string[]): string =>
  `${quote(typed)} is not ${noun}.${didYouMean(typed, options)} Use ${oneOf(options)}.`;
