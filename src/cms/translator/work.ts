import type { ContentFile } from '../../engine/read/entry';
import { literalFactsIn, tidied } from '../../engine/translation/likeness';
import type { Pair } from '../../engine/translation/schema';
import { slugOf } from '../../lib/slug';
import { languageCollectionName } from '../config/collections';
import { titleOf } from '../files';

/** What a sentence asks of its translator. */
export type Work =
  'missing' | 'outdated' | 'withheld' | 'unpaired' | 'unused' | 'optional' | 'done';

export function workOf({ place, english, translation, state }: Pair): Work {
  if (!english) return 'unpaired';
  if (!place) return 'unused';
  if (!translation?.trim()) return state === 'optional' ? state : 'missing';
  return state === 'outdated' || state === 'withheld' ? state : 'done';
}

export const needsWork = (pair: Pair): boolean =>
  ['missing', 'outdated', 'withheld', 'unpaired'].includes(workOf(pair));

/** Says that the translation fits today's English. `was` stays in view. */
export const settled = (pair: Pair): Pair => ({
  ...pair,
  state: pair.state === 'optional' ? pair.state : undefined,
});

/** New words settle a sentence. Typing that ends where it began does not. */
export const retyped = (opened: Pair, translation: string): Pair => ({
  ...(tidied(translation) === tidied(opened.translation) ? opened : settled(opened)),
  translation,
});

const westernDigits = (text: string): string =>
  text.replace(/[٠-٩]/g, (digit) => `${digit.charCodeAt(0) - 0x660}`);

/** The figures, shared values and links of the English that its translation lacks. */
export function lostFrom({ english = '', translation = '' }: Pair): string[] {
  const kept = literalFactsIn(westernDigits(translation)).split(' ');
  const lost = literalFactsIn(english)
    .split(' ')
    .filter((fact) => fact && !kept.includes(fact));
  return translation.trim() ? lost.map((fact) => fact.replace('](', '')) : [];
}

/** Opens an empty translation of a page, in the folder and under the name that pair it. */
export function newTranslationHash(code: string, english: ContentFile): string {
  const [, path = '', name = ''] = /^(?:(.*)\/)?(.*)\.\w+$/.exec(english.file) ?? [];
  const given = {
    path: path.toLowerCase(),
    _slug: slugOf(name),
    _english: english.file,
    title: titleOf(english),
  };
  return `#/collections/${languageCollectionName(code)}/new?${new URLSearchParams(given).toString()}`;
}

/** `sections.2.items.1.title` as "Section 2 › Item 1 › Title". */
export const placeInWords = (place: string): string =>
  place
    .replace(/\.all$/, '')
    .replace(/\.\d+\.(paragraph|subheading|cell)$/, '.$1')
    .replace(/s?\.(\d+)/g, ' $1')
    .split('.')
    .map((step) => step.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`))
    .map((step) => step.replace(/^./, (first) => first.toUpperCase()))
    .join(' › ');
