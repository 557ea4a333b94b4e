import type { Checks, ComposeContext, Composer, GeneratedPage } from '../content/compose/composer';
import { inItsLanguage } from '../content/compose/in-language';
import type { SiteContext } from '../content/compose/site-context';
import type { PageView } from '../content/compose/view';
import { english, type LanguageRoutes } from '../content/language/language';
import { notFoundRoute, type Entry } from '../content/schema/kind';
import { composers, formsOn } from '../features/composers';
import { kindNamed, kindsListedOn } from './kinds';
import { listsFor } from './lists';
import { inLanguage, languagesIn } from './translation/editions';

// The cast is safe: the registry's type matches each composer to its kind.
export const checksOf = ({ kind }: Entry): Checks => composers[kindNamed(kind).name] as Checks;

function composerOf(entry: Entry): Composer {
  const composer = checksOf(entry);
  if (!('compose' in composer)) throw new Error(`${entry.file} holds settings, and makes no page.`);
  return composer as Composer;
}

/** Whether this is a translated list that lacks some of the English one's entries. */
function hasMoreInEnglish(
  { kind, route }: Entry,
  { language, routesByLanguage }: SiteContext,
): boolean {
  if (kindsListedOn(kind).length === 0) return false;
  const countIn = (code: string): number | undefined =>
    routesByLanguage
      .find((each) => each.language.code === code)
      ?.routes.filter((each) => each.replace(/\/[^/]*$/, '') === route).length;
  return countIn(language.code) !== countIn(english.code);
}

export const formsCloseAt = (entry: Entry, siteContext: SiteContext): number | undefined =>
  composerOf(entry).formsCloseAt?.(entry, siteContext);

/** Composes any entry that has an address into its page. */
export function composeEntry(
  entry: Entry,
  siteContext: SiteContext,
  { listed = [], generated }: Partial<ComposeContext> = {},
): PageView {
  const lists = listsFor(entry, listed, siteContext);
  const forms = formsOn(entry.route, formsCloseAt(entry, siteContext), siteContext);
  const page = composerOf(entry).compose(
    entry,
    { ...siteContext, lists, forms },
    { listed, generated },
  );
  // The 404 page is served at any address, so its language switch leads to the home page.
  const view = inItsLanguage(page, siteContext, entry.route === notFoundRoute ? '/' : page.route);
  if (!hasMoreInEnglish(entry, siteContext)) return view;
  const more = { label: siteContext.interface.inEnglish.list, link: entry.route };
  return { ...view, hero: { ...view.hero, actions: [...(view.hero.actions ?? []), more] } };
}

/** The generated pages, such as tag pages, for one language's entries. */
export const furtherPagesIn = (
  entries: readonly Entry[],
): { entry: Entry; generated: GeneratedPage }[] =>
  entries
    .filter(({ route }) => route)
    .flatMap((entry) =>
      (composerOf(entry).furtherPages?.(entry, entries) ?? []).map((generated) => ({
        entry,
        generated,
      })),
    );

/** The files beside one language's pages, such as an event's calendar file. */
export const filesBeside = (
  entries: readonly Entry[],
  siteContext: SiteContext,
): [string, string][] =>
  entries.flatMap((entry) =>
    entry.route ? Object.entries(composerOf(entry).filesOf?.(entry, siteContext) ?? {}) : [],
  );

/** Which pages exist in which language. */
export const routesByLanguageIn = (entries: readonly Entry[]): LanguageRoutes[] =>
  [english, ...languagesIn(entries)].map((language) => {
    const own = inLanguage(language.code, entries);
    const pages = [...own, ...furtherPagesIn(own).map(({ generated }) => generated)];
    return { language, routes: pages.flatMap(({ route }) => route || []) };
  });
