import { fillValues, type SharedValues } from '../../content/values';

/** The words of one field, or of one line of it. */
export interface Passage {
  /** The field's path, such as sections.2.heading. */
  key: string;
  line: number;
  letters: string;
}

/** Words without what Markdown, typography or CSS may change in them. */
export const lettersOf = (text: string): string =>
  text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** These name a choice or an address, and could be taken for words that spell the same. */
const unseen =
  /(^|\.)(type|layout|surface|icon|drawing|link|from|image|shareImage|place|state|was|(keywords|oldAddresses)\.\d+)$/;

export function passagesIn(value: unknown, values: SharedValues, key = ''): Passage[] {
  if (typeof value === 'object') {
    return Object.entries(value ?? {}).flatMap(([step, inner]) =>
      passagesIn(inner, values, key ? `${key}.${step}` : step),
    );
  }
  if (typeof value !== 'string' || unseen.test(key)) return [];
  return fillValues(value, values)
    .split('\n')
    .map((text, index) => {
      const shown = text.replace(/\]\([^)]*\)|^\s*\d+[.)] /g, '');
      return { key, line: index + 1, letters: lettersOf(shown) };
    })
    .filter(({ letters }) => letters);
}

/** 1 for the same words, and less as one holds more besides the other. */
function likeness(a: string, b: string): number {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short === long || (short.length > 3 && long.includes(short))
    ? short.length / long.length
    : 0;
}

/** How much of what stands beside a passage in the form is also in `around`. */
function company({ key, line }: Passage, passages: Passage[], around: string): number {
  const steps = key.split('.');
  return passages
    .filter(
      (other) =>
        (other.key !== key || Math.abs(other.line - line) <= 2) && around.includes(other.letters),
    )
    .reduce((sum, other) => {
      const shared = `${other.key}.`.split('.').findIndex((step, at) => step !== steps[at]);
      // Being in the same list says nothing. Being in the same item of it does.
      return (
        sum + (/^\d+$/.test(steps[shared] ?? '') ? shared - 1 : shared) ** 2 * other.letters.length
      );
    }, 0);
}

/** Those that share the highest score. */
export function likeliest<Item>(among: Item[], score: (item: Item) => number): Item[] {
  const scores = among.map(score);
  const best = Math.max(...scores);
  return among.filter((_, index) => scores[index] === best);
}

/**
 * The passage that some words on the page came from. `texts` are those words, then the text of each
 * element around them, which tells apart two fields that say the same.
 */
export function passageFor(
  [words = '', ...around]: string[],
  passages: Passage[],
): Passage | undefined {
  const letters = lettersOf(words);
  const alike = (passage: Passage): number => likeness(passage.letters, letters);
  let found = likeliest(passages.filter(alike), alike);
  for (const text of around) {
    if (found.length < 2) break;
    const nearby = lettersOf(text);
    found = likeliest(found, (passage) => company(passage, passages, nearby));
  }
  // A heading that repeats the title is the one that is shown.
  return found.find(({ key }) => key.startsWith('hero.')) ?? found[0];
}
