import {
  contentsFile,
  indexPath,
  partFile,
  step,
  type Contents,
  type PagePart,
  type Spot,
  type TermsPart,
  type WordsPart,
} from '../index-format';

/** By page, the spot of the first word of each match. */
export type Matches = Map<number, Spot[]>;

export interface SiteIndex {
  language: string;
  contents: Contents;
  /** Finds the terms as a consecutive phrase. */
  find(terms: string[]): Promise<Matches>;
  /** The longer terms that start with this one. */
  extensionsOf(term: string): Promise<string[]>;
  /** The key is a `startOf` or an `endOf`. */
  wordsUnder(key: string): Promise<WordsPart>;
  page(number: number): Promise<PagePart>;
}

async function fetchJson<Data>(address: string, options?: RequestInit): Promise<Data> {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`The search index answered ${response.status}.`);
  return (await response.json()) as Data;
}

function followedBy(starts: Matches, next: Matches, distance: number): Matches {
  const kept: Matches = new Map();
  for (const [page, spots] of starts) {
    const later = new Set(next.get(page));
    const followed = spots.filter((spot) => later.has(spot + distance * step));
    if (followed.length > 0) kept.set(page, followed);
  }
  return kept;
}

/** Reads one language's index, each part when it is first needed. A part that fails is an error. */
export async function openIndex(origin: string, language: string): Promise<SiteIndex> {
  const base = origin + indexPath;
  const contents = await fetchJson<Contents>(base + contentsFile(language), { cache: 'no-cache' });
  const fetched = new Map<string, Promise<unknown>>();

  function part<Data>(name: string): Promise<Data> {
    if (!fetched.has(name)) fetched.set(name, fetchJson(base + partFile(name)));
    return fetched.get(name) as Promise<Data>;
  }

  async function termsAround(term: string): Promise<TermsPart> {
    const [, name] = contents.terms.findLast(([first]) => first <= term) ?? [];
    return name ? part<TermsPart>(name) : [];
  }

  async function matchesOf(term: string): Promise<Matches> {
    const [, postings = []] = (await termsAround(term)).find(([each]) => each === term) ?? [];
    return new Map(postings.map(([page, ...spots]) => [page, spots]));
  }

  return {
    language,
    contents,
    find: async (terms) => (await Promise.all(terms.map(matchesOf))).reduce(followedBy),
    async extensionsOf(term) {
      // The matching terms may continue in the next part.
      const parts = new Set(await Promise.all([term, `${term}\uffff`].map(termsAround)));
      return [...parts]
        .flat()
        .flatMap(([each]) => (each !== term && each.startsWith(term) ? [each] : []));
    },
    wordsUnder: async (key) => (contents.words[key] ? part(contents.words[key]) : []),
    page: (number) => part(contents.pages[number]?.[0] ?? ''),
  };
}
