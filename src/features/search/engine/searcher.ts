import type { Found, Hit, Searcher } from '../found';
import type { PagePart } from '../index-format';
import { excerptOf, wordsOf } from './excerpt';
import { readQuery } from './query';
import { locate, positionsOn, rank } from './ranking';
import { openIndex, type SiteIndex } from './site-index';
import { splitWords } from './words';

function hitOf({ text, description, ...page }: PagePart, positions: number[]): Hit {
  // Map index positions to excerpt words: "threat-led" is two in the index but one in an excerpt.
  const placeOf = wordsOf(text).flatMap((word, place) => splitWords(word).map(() => place));
  const places = [...new Set(positions.flatMap((position) => placeOf[position] ?? []))];
  return { ...page, excerpt: excerptOf(places.length > 0 ? text : description || text, places) };
}

async function ask(index: SiteIndex, typed: string, limit: number): Promise<Found> {
  const query = await readQuery(typed, index);
  const subjects = await Promise.all(query.subjects.map((subject) => locate(subject, index)));
  const pages = rank(subjects, index.contents);
  if (pages.length === 0) return { total: 0, hits: [] };

  const hits = await Promise.all(
    pages
      .slice(0, limit)
      .map(async (page) => hitOf(await index.page(page), positionsOn(page, subjects))),
  );
  const lacking = subjects.filter((subject) => subject.pages.size === 0);
  const ignored = lacking.map((subject) => subject.typed).join(' ') || undefined;
  return { total: pages.length, hits, corrected: query.corrected, ignored };
}

/** Searches one language of the site at `origin`. It fetches nothing before the first search. */
export function createSearcher(origin: string, language: string): Searcher {
  let opened: Promise<SiteIndex> | undefined;

  const attempt: Searcher = async (query, limit) => {
    const used = (opened ??= openIndex(origin, language));
    try {
      return await ask(await used, query, limit);
    } catch (error) {
      if (opened === used) opened = undefined;
      throw error;
    }
  };

  // Retry once with a fresh index, in case a new release replaced its files mid-search.
  return (query, limit) => attempt(query, limit).catch(() => attempt(query, limit));
}
