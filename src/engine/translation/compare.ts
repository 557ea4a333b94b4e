import type { Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { sharedValuePattern } from '../../content/values';
import { groupBy } from '../../lib/group-by';
import { defaultTranslationsOf, fieldOf } from '../defaults';
import { kindNamed } from '../kinds';
import { align } from './align';
import { factsIn, isRewording, tidied } from './likeness';
import type { Pair, Translation, TranslationRecord } from './schema';
import { asOneSentence, hasParts, sentencesIn, type Sentence } from './sentences';
import { textsOf } from './texts';

/** A sentence of the current English, with its translation. */
export interface Row extends Sentence, Pick<Pair, 'translation' | 'was' | 'link'> {
  /** Visitors see the translation if it is current or outdated, and otherwise the English. */
  state: 'current' | 'outdated' | 'withheld' | 'missing' | 'optional';
  /** Its record in the translation file. */
  pair?: Pair;
  /** Its translation is the one in defaults/, so the file need not hold it. */
  isDefault?: boolean;
}

export interface Comparison {
  rows: Row[];
  /** Translations that match no current English sentence. */
  unused: Pair[];
}

export const isShown = ({ state }: Row): boolean => state === 'current' || state === 'outdated';

const hasWords = (english: string): boolean =>
  /\p{L}/u.test(english.replace(sharedValuePattern, ''));

function sentencesOf(original: Entry, pairs: Pair[]): (Sentence & Pick<Row, 'link'>)[] {
  const wholes = pairs.filter(({ place, translation }) => translation && place?.endsWith('.all'));
  return textsOf(original).flatMap((text) => {
    const field = `${String(text.path.at(-1) ?? 'body')}.all`;
    const isWhole =
      hasParts(text) &&
      wholes.some(
        ({ place, english = '' }) =>
          place?.endsWith(field) && isRewording(english, text.english, true),
      );
    const sentences = isWhole ? [asOneSentence(text)] : sentencesIn(text);
    return sentences.map((sentence) => ({ ...sentence, link: text.link }));
  });
}

/** Whether an edit may be a replacement: not a rewording, and in site.md or with a new link. */
function mayBeAnother(
  { link, english }: Sentence & Pick<Row, 'link'>,
  old: Pair,
  { kind }: Entry,
): boolean {
  const isSameThing = kind !== siteKind.name && link === (old.link ?? link);
  return !isSameThing && !isRewording(old.english ?? '', english, true);
}

/** Finds each sentence's translation: by exact English, or else as a rewording of an old one. */
export function compare(
  original: Entry,
  { language, words }: Omit<Translation, 'file'>,
): Comparison {
  const pairs = words.sentences ?? [];
  const defaults = defaultTranslationsOf(original.kind, language);
  const sentences = sentencesOf(original, pairs);
  const remembered = pairs.filter(({ english }) => english);
  const former = align(sentences, remembered);
  const ownPlaces = new Set(
    sentences.filter(({ text }) => text.need === 'own').map(({ place }) => place),
  );
  const memory = remembered.filter(
    ({ translation, place = '' }) => translation && !ownPlaces.has(place),
  );

  const isFor = (pair: Pair, english: string): boolean =>
    [pair.english, pair.state && pair.was].some((each) => tidied(each) === tidied(english));
  // The last one wins, so that a line added by hand takes over from one that is out of date.
  const byEnglish = new Map([
    ...memory.flatMap((pair) =>
      pair.state && pair.was ? [[tidied(pair.was), pair] as const] : [],
    ),
    ...memory
      .toSorted((a, b) => +!a.state - +!b.state)
      .map((pair) => [tidied(pair.english), pair] as const),
  ]);
  const sameEnglish = groupBy(memory, ({ english }) => tidied(english));
  const ownFor = ({ english }: Sentence): Pair[] => sameEnglish.get(tidied(english)) ?? [];
  const exact = sentences.map((sentence) => {
    const old = former.get(sentence);
    if (sentence.text.need === 'own') return old?.translation ? old : undefined;
    if (old?.translation && isFor(old, sentence.english)) return old;
    const inPlace = ownFor(sentence).findLast(
      ({ place, state }) => place === sentence.place && !state,
    );
    return inPlace ?? byEnglish.get(tidied(sentence.english));
  });
  const claimed = new Set(exact);
  // A file leaves out the default sentences, so an item added among them cannot be aligned.
  const blanks = new Map(pairs.flatMap((pair) => (pair.translation ? [] : [[pair.english, pair]])));
  const stale = kindNamed(original.kind).exact ? 'withheld' : 'outdated';

  const rows = sentences.map((sentence, index): Row => {
    const same = exact[index];
    const supplied = Object.entries(defaults[fieldOf(sentence.place)] ?? {}).map(
      ([english, translation]): Pair => ({ english, translation }),
    );
    const { translation: usual } =
      supplied.find(({ english }) => english === sentence.english) ?? {};
    if (
      usual &&
      [same ?? [], ownFor(sentence)].flat().every(({ translation }) => translation === usual)
    ) {
      return { ...sentence, pair: same, translation: usual, state: 'current', isDefault: true };
    }
    // A label that the firm has reworded keeps its default translation, as out of date.
    const isLabel = sentence.place === fieldOf(sentence.place);
    const old = former.get(sentence) ?? (isLabel ? supplied[0] : undefined);
    const isReworded =
      old?.translation && !claimed.has(old) && !mayBeAnother(sentence, old, original);
    const pair = same ?? (isReworded ? old : undefined);
    if (!pair) {
      const isOptional = sentence.text.need ?? !hasWords(sentence.english);
      const blank = old && !old.translation ? old : blanks.get(sentence.english);
      return { ...sentence, state: isOptional ? 'optional' : 'missing', pair: blank };
    }

    const { translation, english = '', state } = pair;
    const row = { ...sentence, pair, translation };
    const isMarked = state === 'outdated' || state === 'withheld';
    if (same) {
      const isStillMarked = isMarked && tidied(english) === tidied(sentence.english);
      if (!isStillMarked) return { ...row, state: 'current' };
      return { ...row, state: state === 'outdated' ? stale : state, was: pair.was };
    }
    const holds = state !== 'withheld' && factsIn(english) === factsIn(sentence.english);
    return { ...row, state: holds ? stale : 'withheld', was: isMarked ? pair.was : english };
  });

  const used = new Set(rows.map(({ pair }) => pair));
  return { rows, unused: pairs.filter((pair) => pair.translation && !used.has(pair)) };
}

/** The sentences to save: one per current English sentence, then unused ones, so none is lost. */
export function inStep({ rows, unused }: Comparison): NonNullable<TranslationRecord['sentences']> {
  const present = rows.map(({ place, link, english, was, translation = '', state }) => ({
    ...{ place, link, english, was, translation },
    state: state === 'current' || state === 'missing' ? undefined : state,
  }));
  const past = unused.map(({ english, was, translation, state }) => ({
    english,
    was,
    translation,
    state,
  }));
  return JSON.parse(JSON.stringify([...present, ...past])) as Pair[];
}
