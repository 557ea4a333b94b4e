import { longestQuery } from '../found';
import { isFiller } from './filler';
import type { SiteIndex } from './site-index';
import { reread } from './spelling';
import { isArabic, isStemmed, spellingOf, splitWords, termOf, termsIn } from './words';

/** One phrasing of a subject. `weight` is 1 for the words as typed. */
export interface Wording {
  terms: string[];
  weight: number;
}

/** One thing that the query asks about: a word, a quoted phrase, or words that have a synonym. */
export interface Subject {
  typed: string;
  wordings: Wording[];
  /** It was in quotes. */
  required?: boolean;
}

export interface Query {
  subjects: Subject[];
  corrected?: string;
}

const mostExtensions = 8;

const startsWith = (words: string[], phrase: string[], at: number): boolean =>
  phrase.length > 0 && phrase.every((word, offset) => words[at + offset] === word);

/**
 * For a language with no stemmer, guesses a word's other forms by prefix: all but its last two
 * letters, or failing that as little as half of it.
 */
async function formsOf(term: string, index: SiteIndex): Promise<string[]> {
  if (isStemmed(index.language) || !/^\p{L}{4,}$/u.test(term)) return [];
  for (
    let length = Math.max(4, term.length - 2);
    length >= Math.max(4, term.length / 2);
    length--
  ) {
    const stem = term.slice(0, length);
    const bare = (await index.find([stem])).size > 0 ? [stem] : [];
    const forms = [...bare, ...(await index.extensionsOf(stem))];
    if (forms.length > 0) return forms.filter((form) => form !== term);
  }
  return [];
}

/** Corrects the spelling. `words` is what to search for, and `shown` is what to display. */
async function mend(
  words: string[],
  index: SiteIndex,
): Promise<{ words: string[]; shown: string[] }> {
  const { synonyms } = index.contents;
  const listed = new Set(termsIn(synonyms.flatMap(({ words }) => words).join(' ')));
  const respellings = await Promise.all(
    words.map(async (word) => {
      const term = termOf(word);
      const isKnown =
        isFiller(word) ||
        listed.has(term) ||
        (await index.find([term])).size > 0 ||
        (await formsOf(term, index)).length > 0;
      const respelling = isKnown ? undefined : await reread(word, index);
      return {
        text: respelling?.text ?? word,
        shown: respelling?.isCorrection ? respelling.text : word,
      };
    }),
  );
  return {
    words: respellings.flatMap(({ text }) => splitWords(text)),
    shown: respellings.map(({ shown }) => shown),
  };
}

/** A term's longer relatives and other forms, and in Arabic the term with "by" or "for" joined to it. */
async function relativesOf(term: string, index: SiteIndex): Promise<Wording[]> {
  const longer = /^\p{L}{4,}$/u.test(term) ? await index.extensionsOf(term) : [];
  const joined = isArabic(term) && term.length > 2 ? [`ب${term}`, `ل${term}`] : [];
  const others = new Set([...longer, ...(await formsOf(term, index))]);
  return [...[...others].slice(0, mostExtensions), ...joined].map((other) => ({
    terms: [other],
    weight: 0.4,
  }));
}

async function subjectOf(typed: string, meant: Wording[], index: SiteIndex): Promise<Subject> {
  const terms = termsIn(typed);
  const relatives = terms.length === 1 ? await relativesOf(terms.join(), index) : [];
  return { typed, wordings: [{ terms, weight: 1 }, ...meant, ...relatives] };
}

const singular = (text: string): string =>
  splitWords(text)
    .map((word) => spellingOf(word).replace(/s$/, ''))
    .join(' ');

async function subjectsIn(words: string[], index: SiteIndex): Promise<Subject[]> {
  const terms = words.map(termOf);
  const synonyms = index.contents.synonyms.flatMap(({ words, means }) =>
    words.map((listed) => ({ listed, phrase: termsIn(listed), means })),
  );
  const subjects: Promise<Subject>[] = [];
  for (let at = 0; at < words.length;) {
    const here = synonyms.filter(({ phrase }) => startsWith(terms, phrase, at));
    const length = Math.max(1, ...here.map(({ phrase }) => phrase.length));
    const typed = words.slice(at, at + length).join(' ');
    const meant = here
      .filter(({ phrase }) => phrase.length === length)
      .flatMap(({ listed, means }) => {
        // A synonym outweighs the typed word, which may mean something else on this site. It weighs
        // less for another form of the listed word: "meet" is not "meeting".
        const weight = singular(listed) === singular(typed) ? 1.7 : 0.6;
        return means.map((phrase) => ({ terms: termsIn(phrase), weight }));
      })
      .filter(({ terms }) => terms.length > 0);
    if (meant.length > 0 || !isFiller(typed)) subjects.push(subjectOf(typed, meant, index));
    at += length;
  }
  return Promise.all(subjects);
}

const phraseOf = (words: string[]): Subject => ({
  typed: words.join(' '),
  wordings: [{ terms: words.map(termOf), weight: 1 }],
  required: true,
});

/** Works out what a visitor is asking for. Words in quotes are taken as they are. */
export async function readQuery(typed: string, index: SiteIndex): Promise<Query> {
  const stretches = typed.slice(0, longestQuery).split(/["“”„«»]/);
  const read = await Promise.all(
    stretches.map(async (stretch, at) => {
      const given = splitWords(stretch);
      // Only a closed pair of quotes makes a phrase. An open one is still being typed.
      if (at % 2 === 1 && at < stretches.length - 1 && given.length > 0) {
        return { words: given, shown: `"${stretch}"`, subjects: [phraseOf(given)] };
      }
      const { words, shown } = await mend(given, index);
      const isCorrected = shown.join() !== given.join();
      const subjects = await subjectsIn(words, index);
      return { words, shown: isCorrected ? shown.join(' ') : stretch, isCorrected, subjects };
    }),
  );
  const words = read.flatMap((each) => each.words);
  const subjects = read.flatMap((each) => each.subjects);
  const shown = read.map((each) => each.shown.trim()).filter(Boolean);
  return {
    // A query of only stop words, such as "who we are", is searched as a phrase.
    subjects: subjects.length === 0 && words.length > 0 ? [phraseOf(words)] : subjects,
    corrected: read.some(({ isCorrected }) => isCorrected) ? shown.join(' ') : undefined,
  };
}
