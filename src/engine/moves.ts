import { latin, scriptOf } from '../content/fonts/faces';
import { inScript } from '../content/fonts/letters';
import { english, routeIn, type Language } from '../content/language/language';
import { isRetired, type Move } from '../content/moves';
import { oldAddressesOf, successorOf } from '../content/old-addresses';
import type { Entry } from '../content/schema/kind';
import { fillValues, valuesIn, type SharedValues } from '../content/values';
import { isWaitingList } from './kinds';
import { inLanguage, languagesIn } from './translation/editions';

/** The pages by every address that they have or had, in lower case. A present address wins. */
export const byAnyAddress = (pages: readonly Entry[], values: SharedValues): Map<string, Entry> =>
  new Map([
    // Until a list has entries, a page may have or have had its address.
    ...pages.filter(isWaitingList).map((list) => [list.route, list] as const),
    ...pages
      .toReversed()
      .flatMap((page) =>
        oldAddressesOf(page, values).map((old) => [old.toLowerCase(), page] as const),
      ),
    ...pages.filter((page) => !isWaitingList(page)).map((page) => [page.route, page] as const),
  ]);

/**
 * The pages that a visitor to `start` is passed along, itself first. The last is still retired if
 * it leads to no page, or back to an earlier one.
 */
export function trailFrom(
  start: Entry,
  pages: ReadonlyMap<string, Entry>,
  values: SharedValues,
): Entry[] {
  const trail = new Map<string, Entry>();
  let page: Entry | undefined = start;
  while (page && !trail.has(page.route)) {
    trail.set(page.route, page);
    page = pages.get(successorOf(page, values).toLowerCase());
  }
  return [...trail.values()];
}

/** Whether an address has letters of a language's own script, as /من-نحن has. */
function isWrittenIn(language: Language, address: string): boolean {
  const script = scriptOf(language);
  return script !== latin && inScript(script).test(address.replace(/\P{L}/gu, ''));
}

/** Every address that the renamed and retired pages among `entries` have left, in each language. */
export function movesIn(entries: readonly Entry[]): Move[] {
  const values = valuesIn(entries);
  const pages = inLanguage(english.code, entries).filter(({ route }) => route);
  const owners = byAnyAddress(pages, values);
  const existing = new Set(entries.map(({ language, route }) => routeIn(language, route)));
  const languages = languagesIn(entries);

  const moves = pages.flatMap((page) => {
    const end = trailFrom(page, owners, values).at(-1);
    if (!end || isRetired(end.record)) return [];
    const { route, record } = page;
    const retired = end === page ? undefined : { title: fillValues(String(record.title), values) };
    // After a rename back, a page lists its own address.
    const left = [route, ...oldAddressesOf(page, values)].filter(
      (old) => owners.get(old.toLowerCase()) === page && old.toLowerCase() !== end.route,
    );
    const has = (code: string): boolean => existing.has(routeIn(code, end.route));
    const moveTo = (code: string, from: string): Move => ({
      ...{ from, page: route, retired },
      to: has(code) ? routeIn(code, end.route) : end.route,
    });
    return left.flatMap((old) => {
      const named = languages.find(({ code }) => `${old}/`.startsWith(`/${code}/`));
      if (named) return existing.has(old) ? [] : moveTo(named.code, old);
      const own = languages.find(
        (each) => old !== route && has(each.code) && isWrittenIn(each, old),
      );
      return [
        moveTo((own ?? english).code, old),
        ...languages.map(({ code }) => moveTo(code, routeIn(code, old))),
      ];
    });
  });
  return [...new Map(moves.map((move) => [move.from, move])).values()];
}
