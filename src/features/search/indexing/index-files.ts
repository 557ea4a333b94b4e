import { createHash } from 'node:crypto';
import { isolateFigures } from '../../../content/language/isolate';
import { partsOf, spellingOf, splitWords, termOf } from '../engine/words';
import {
  contentsFile,
  endOf,
  partFile,
  spotAt,
  startOf,
  type Contents,
  type Field,
  type PagePart,
  type Posting,
  type Synonym,
  type TermsPart,
  type WordsPart,
} from '../index-format';
import type { SearchDocument } from './search-document';

export interface IndexedPage extends SearchDocument {
  kind?: string;
  /** The English original, so that English queries also find the translation. */
  original?: SearchDocument;
}

// A search fetches one part for each word, so its cost hardly grows with the site.
const numbersInPart = 6000;

type Passage = [Field, string];

const textOf = ({ blocks }: SearchDocument): Passage[] =>
  blocks.map(({ text, isHeading }) => [isHeading ? 'heading' : 'text', text]);

const factsOf = ({ title, description, keywords }: SearchDocument): Passage[] => [
  ['title', title],
  ['description', description],
  ...keywords.map((keyword): Passage => ['keywords', keyword]),
];

/** Each term's postings, and how often each word is written. */
function invert(pages: IndexedPage[]): { terms: TermsPart; counts: Map<string, number> } {
  const postings = new Map<string, Posting[]>();
  const seen = new Map<string, { list: Posting[]; count: number }>();

  function note(word: string, page: number, spot: number): void {
    let known = seen.get(word);
    if (!known) {
      const term = termOf(word);
      known = { list: postings.get(term) ?? [], count: 0 };
      postings.set(term, known.list);
      seen.set(word, known);
    }
    known.count += 1;
    const last = known.list.at(-1);
    if (last?.[0] === page) last.push(spot);
    else known.list.push([page, spot]);
  }

  pages.forEach((page, number) => {
    let position = 0;
    const read = ([field, text]: Passage): void => {
      for (const word of splitWords(text)) {
        const spot = spotAt(position++, field);
        for (const each of [word, ...partsOf(word)]) note(each, number, spot);
      }
    };
    textOf(page).forEach(read);
    const english = page.original ? [...factsOf(page.original), ...textOf(page.original)] : [];
    for (const passage of [...factsOf(page), ...english]) {
      // Leave a gap, so that no phrase matches across two keywords.
      position += 2;
      read(passage);
    }
  });
  return {
    terms: [...postings].sort(([a], [b]) => (a < b ? -1 : 1)),
    counts: new Map([...seen].map(([word, { count }]) => [word, count])),
  };
}

function inParts(terms: TermsPart): TermsPart[] {
  const parts: TermsPart[] = [];
  let size = Infinity;
  for (const entry of terms) {
    const numbers = entry[1].reduce((total, posting) => total + posting.length, 0);
    if (size + numbers > numbersInPart) {
      parts.push([]);
      size = 0;
    }
    parts.at(-1)?.push(entry);
    size += numbers;
  }
  return parts;
}

/** Each spelling once, in the form in which it is most often written. */
function byEachEnd(counts: Map<string, number>, listed: string[]): Map<string, WordsPart> {
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  const forms = new Map<string, string>();
  for (const word of [...commonestFirst, ...listed.flatMap(splitWords)]) {
    const spelling = spellingOf(word);
    // Prefer the lower-case form: the capital probably just began a sentence or a heading.
    const isBest = !forms.has(spelling) || word === forms.get(spelling)?.toLowerCase();
    if (isBest && /^\p{L}+$/u.test(spelling)) forms.set(spelling, word);
  }
  const lists = new Map<string, WordsPart>();
  for (const [spelling, word] of forms) {
    for (const key of [startOf(spelling), endOf(spelling)]) {
      if (!lists.get(key)?.push(word)) lists.set(key, [word]);
    }
  }
  return lists;
}

/** The text of each file of one language's index, by its path in the index's folder. */
export function indexFiles(
  language: string,
  pages: IndexedPage[],
  synonyms: Synonym[],
): Map<string, string> {
  const files = new Map<string, string>();
  // Named by content hash, so that an open tab never mixes the parts of two releases.
  function add(part: PagePart | TermsPart | WordsPart): string {
    const json = JSON.stringify(part);
    const name = createHash('sha256').update(json).digest('hex').slice(0, 12);
    files.set(partFile(name), json);
    return name;
  }

  const { terms, counts } = invert(pages);
  const listed = synonyms.flatMap(({ words }) => words);
  const contents: Contents = {
    pages: pages.map(({ link, title, section, description, blocks, kind }) => {
      const text = blocks.map((block) => block.text).join(' ');
      const part = add({
        link,
        title: isolateFigures(title),
        section,
        description: isolateFigures(description),
        text: isolateFigures(text),
      });
      return [part, text.split(' ').length, kind === 'service' ? 1 : 0];
    }),
    terms: inParts(terms).map((part) => [part[0]?.[0] ?? '', add(part)]),
    words: Object.fromEntries(
      [...byEachEnd(counts, listed)].map(([key, words]) => [key, add(words)]),
    ),
    synonyms,
  };
  return files.set(contentsFile(language), JSON.stringify(contents));
}
