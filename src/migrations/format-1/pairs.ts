import { toHtml } from 'hast-util-to-html';
import { markdownToHtmlTree } from '../../content/markdown/parse';
import type { FieldPath } from '../../content/problem';
import type { FieldSpec } from '../../content/schema/describe';
import type { Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { mapStrings, type Data } from '../../lib/records';
import { literalFactsIn, tidied } from '../../engine/translation/likeness';
import type { Pair, TranslationRecord } from '../../engine/translation/schema';
import {
  asOneSentence,
  fitted,
  sentencesIn,
  withWords,
  type Sentence,
} from '../../engine/translation/sentences';
import { fieldsIn, placeOf, textsOf, type Text } from '../../engine/translation/texts';
import { translationSpec } from './spec';
import { ageOf, type Age } from './version';
import { wordsIn } from './words';

interface Translation {
  words: TranslationRecord & Data;
  body: string;
}

/** Format 1 mirrored the English file's fields and body, and stored a hash of that English. */
export const isFormat1 = ({ words, body }: Translation): boolean =>
  Boolean(body) ||
  Object.keys(words).some((name) => name !== 'translation' && name !== 'sentences');

interface Mirror {
  /** The translated words, by the place of their English. */
  placed: Map<string, string>;
  unplaced: string[];
  age: Age;
}

function setAside(words: unknown, { unplaced }: Mirror): void {
  mapStrings(words, (text, key) => {
    if (key !== 'type') unplaced.push(text);
    return text;
  });
}

/** Format 1 matched list items by position, which is valid only if the lists have not changed. */
function place(
  english: unknown,
  words: unknown,
  spec: FieldSpec,
  path: FieldPath,
  mirror: Mirror,
): void {
  if (words === undefined) return;
  if (spec.kind === 'list') {
    const items = words as unknown[];
    const wanted = ((english ?? []) as unknown[]).flatMap((item, index) =>
      wordsIn(item, spec.item) === undefined ? [] : [{ item, index }],
    );
    if (spec.item.kind === 'line') return void mirror.placed.set(placeOf(path), items.join('\n'));
    if (mirror.age === 'rearranged' || wanted.length !== items.length)
      return setAside(words, mirror);
    return wanted.forEach(({ item, index }, at) =>
      place(item, items[at], spec.item, [...path, index], mirror),
    );
  }
  if (spec.kind !== 'group' && spec.kind !== 'variants') {
    return void mirror.placed.set(placeOf(path), words as string);
  }
  const [from, to] = [(english ?? {}) as Data, words as Data];
  if (spec.kind === 'variants' && from[spec.key] !== to[spec.key]) return setAside(words, mirror);
  for (const [name, field] of fieldsIn(spec, to))
    place(from[name], to[name], field, [...path, name], mirror);
}

function mirrorOf(original: Entry, { words, body }: Translation): Mirror {
  const mirror: Mirror = {
    placed: new Map(),
    unplaced: [],
    age: ageOf(words.translatedFrom, original),
  };
  const fields = {
    ...words,
    translation: undefined,
    translatedFrom: undefined,
    sentences: undefined,
  };
  if (original.kind === siteKind.name) {
    for (const { name, value } of (words.figures ?? []) as { name: string; value: string }[]) {
      mirror.placed.set(`figures.${name}`, value);
    }
    Object.assign(fields, { figures: undefined });
  }
  place(original.record, fields, translationSpec(original.kind), [], mirror);
  if (body) mirror.placed.set('body', body);
  return mirror;
}

const asDrawn = (markdown: string): string => tidied(toHtml(markdownToHtmlTree(markdown)));

/** Pairs a text sentence by sentence if that renders the same. Otherwise keeps it as one. */
function split(text: Text, words: string): [Sentence, string][] {
  const [ours, theirs] = [sentencesIn(text), sentencesIn({ ...text, english: words })];
  const pairs = ours.map((sentence, index): [Sentence, string] => [
    sentence,
    fitted(theirs[index]?.english ?? '', sentence),
  ]);
  const isSame =
    ours.length === theirs.length &&
    (text.kind !== 'markdown' ||
      (!words.includes('<!--') && asDrawn(withWords(text, pairs)) === asDrawn(words)));
  return isSame ? pairs : [[asOneSentence(text), words]];
}

/** Format 1 translated options as one list. Splits it into one translation per option. */
function spreadOptions({ placed, age }: Mirror, texts: Text[]): void {
  for (const [name, lines] of [...placed]) {
    const options = texts.filter(({ path }) => placeOf(path.slice(0, -1)) === name);
    const words = lines.split('\n');
    if (age === 'rearranged' || options.length !== words.length) continue;
    placed.delete(name);
    options.forEach((option, index) => placed.set(option.place, words[index] ?? ''));
  }
}

const itemAt = (place = ''): string => /^.*\.\d+(?=\.|$)/.exec(place)?.[0] ?? place;

/**
 * Format 1 does not record which sentences changed, so all are marked outdated. An item is withheld
 * if it is in the banner, or its numbers, values or links differ from the English.
 */
function doubted(pairs: Pair[]): Pair[] {
  const suspect = new Set(
    pairs
      .filter(
        ({ english = '', translation = '', place }) =>
          literalFactsIn(english) !== literalFactsIn(translation) || place?.startsWith('banner.'),
      )
      .map(({ place }) => itemAt(place)),
  );
  return pairs.map((pair) => ({
    ...pair,
    state: suspect.has(itemAt(pair.place)) ? 'withheld' : 'outdated',
  }));
}

/** A translation's sentences, in either format. Words that cannot be paired have no English. */
export function pairsOf(original: Entry, translation: Translation): Pair[] {
  const { sentences = [] } = translation.words;
  if (!isFormat1(translation)) return sentences;

  const [mirror, texts] = [mirrorOf(original, translation), textsOf(original)];
  spreadOptions(mirror, texts);
  const pairs = texts.flatMap((text) => {
    const words = mirror.placed.get(text.place);
    mirror.placed.delete(text.place);
    return (
      words ? split(text, words) : sentencesIn(text).map((each) => [each, undefined] as const)
    ).map(([{ place, english }, translation]): Pair => ({
      place,
      link: text.link,
      english,
      translation,
    }));
  });
  const translated = pairs.filter((pair) => pair.translation);
  const marked = new Map(
    (mirror.age === 'current' ? translated : doubted(translated)).map((pair) => [pair.place, pair]),
  );
  const strays = [...mirror.placed.values(), ...mirror.unplaced].map((words) => ({
    translation: words,
  }));
  return [...pairs.map((pair) => marked.get(pair.place) ?? pair), ...strays, ...sentences];
}
