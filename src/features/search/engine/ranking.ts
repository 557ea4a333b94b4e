import { fields, positionOf, step, type Contents, type Field, type Spot } from '../index-format';
import type { Subject, Wording } from './query';
import type { Matches, SiteIndex } from './site-index';

/** A subject, with the matches for each of its wordings. */
export interface Located extends Subject {
  places: (Wording & { matches: Matches })[];
  pages: Set<number>;
}

// A match in the title or keywords outweighs any number in the text. `half` is how many matches
// earn half of `worth`.
const scales: Record<Field, { worth: number; half: number }> = {
  title: { worth: 3, half: 0 },
  keywords: { worth: 3, half: 0.3 },
  description: { worth: 0.7, half: 0 },
  heading: { worth: 1.5, half: 0.35 },
  text: { worth: 1.6, half: 1.5 },
};
const usualLength = 600;
const serviceBoost = 1.3;
// For two subjects that are adjacent on the page.
const pairBonus = 1.2;
const nearby = 2 * step;

export async function locate(subject: Subject, index: SiteIndex): Promise<Located> {
  const places = await Promise.all(
    subject.wordings.map(async (each) => ({ ...each, matches: await index.find(each.terms) })),
  );
  return {
    ...subject,
    places,
    pages: new Set(places.flatMap(({ matches }) => [...matches.keys()])),
  };
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** As BM25 has it: each further match adds less, and a long text needs more of them. */
function worthOf(spots: Spot[], length: number): number {
  if (spots.length === 0) return 0;
  return sum(
    fields.map((field, at) => {
      const { worth, half } = scales[field];
      const stretch = field === 'text' ? 0.4 + (0.6 * length) / usualLength : 1;
      const count = spots.filter((spot) => spot % step === at).length;
      return count && (worth * count) / (count + half * stretch);
    }),
  );
}

const spotsOn = (page: number, { places }: Located): Spot[] =>
  places.flatMap(({ matches }) => matches.get(page) ?? []);

function scoreOf(page: number, subjects: Located[], { pages }: Contents): number {
  const [, length = usualLength, isService] = pages[page] ?? [];
  // A gentler IDF than BM25's: on a small site, a question's rarest word is seldom its point.
  const rarityOf = (subject: Located): number =>
    Math.sqrt(Math.log(1 + pages.length / subject.pages.size));
  const scores = subjects.map((subject, at) => {
    const alone = subject.places.map(
      ({ matches, weight }) => weight * worthOf(matches.get(page) ?? [], length),
    );
    const following = subjects[at + 1];
    const next = new Set(following && spotsOn(page, following));
    const paired = spotsOn(page, subject).filter(
      (spot) => next.has(spot + step) || next.has(spot + nearby),
    );
    return rarityOf(subject) * (Math.max(...alone) + pairBonus * worthOf(paired, length));
  });
  const rarities = subjects.map(rarityOf);
  const covered = sum(rarities.filter((_, at) => scores[at])) / sum(rarities);
  return sum(scores) * covered * (isService ? serviceBoost : 1);
}

function byScore(subjects: Located[], contents: Contents): number[] {
  const known = subjects.filter(({ pages }) => pages.size > 0);
  const candidates = [...new Set(known.flatMap(({ pages }) => [...pages]))]
    .filter((page) => subjects.every(({ required, pages }) => !required || pages.has(page)))
    .map((page) => ({
      page,
      count: known.filter(({ pages }) => pages.has(page)).length,
      score: scoreOf(page, known, contents),
    }))
    .sort((a, b) => b.score - a.score);
  // A page need not match every subject, but at least one page must match half of them.
  if (!candidates.some(({ count }) => count * 2 >= subjects.length)) return [];
  // A page that lacks a word stays only if it is a strong answer to the others.
  const least = (candidates[0]?.score ?? 0) / 5;
  return candidates
    .filter(({ count, score }) => count === known.length || score >= least)
    .map(({ page }) => page);
}

/**
 * The matching pages, best first. "Red team price" asks two things, so if the best page does not
 * match a subject's synonym, the best page that does comes second.
 */
export function rank(subjects: Located[], contents: Contents): number[] {
  const [best, ...others] = byScore(subjects, contents);
  if (best === undefined) return [];
  const unanswered = subjects.filter(({ places }) => {
    const meant = places.filter(({ weight }) => weight > 1);
    return meant.length > 0 && !meant.some(({ matches }) => matches.has(best));
  });
  const isExact = subjects.some(({ required }) => required);
  const second = isExact ? [] : byScore(unanswered, contents).slice(0, 1);
  return [...new Set([best, ...second, ...others])];
}

/** The position of every word that matched on a page. */
export const positionsOn = (page: number, subjects: Located[]): number[] =>
  subjects
    .flatMap(({ places }) => places)
    .flatMap(({ matches, terms }) =>
      (matches.get(page) ?? []).flatMap((spot) => terms.map((_, at) => positionOf(spot) + at)),
    );
