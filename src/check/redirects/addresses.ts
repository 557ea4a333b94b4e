import { english, routeIn } from '../../content/language/language';
import { byOldAddress, isRetired, type Moves } from '../../content/moves';
import { entriesOf } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { filesBeside, routesByLanguageIn } from '../../engine/compose';
import { movesIn } from '../../engine/moves';
import type { Publication } from '../../engine/publication';
import type { Content } from '../../engine/read/load';
import { createSiteContext, hasSettings } from '../../engine/site-context';
import { inLanguage } from '../../engine/translation/editions';
import { findTargets, type Targets } from '../targets';

/** What the rules are compared with. */
export interface SiteAddresses {
  /** Every page, file and feed that visitors can open now, in every language. */
  open: ReadonlySet<string>;
  /** Those, and the ones that are not public yet, by their address in lower case. */
  taken: ReadonlyMap<string, string>;
  /** The moves of unpublished pages too. */
  moves: Moves;
  /** Those of the languages besides English, whether or not they are switched on. */
  codes: string[];
  targets: Targets;
}

export function siteAddresses(
  { contentFiles, entries: all, files }: Content,
  publication: Publication,
  staticFiles: string[],
): SiteAddresses {
  const entries = publication.entries();
  const inEnglish = contentFiles.filter(({ language }) => !language);
  const targets = findTargets(inEnglish, [...publication.files(), ...staticFiles]);
  const routesByLanguage = hasSettings(entries) ? routesByLanguageIn(entries) : [];
  const built = routesByLanguage.flatMap(({ language: { code }, routes }) => {
    const siteContext = createSiteContext(entries, { language: code, routesByLanguage });
    const beside = filesBeside(inLanguage(code, entries), siteContext);
    return [...routes.map((route) => routeIn(code, route)), ...beside.map(([address]) => address)];
  });
  const open = new Set([...built, ...targets.files]);
  const pages = [...targets.pages].flatMap(([route, { data }]) => (isRetired(data) ? [] : route));
  const taken = [...open, ...pages, ...targets.lists.keys(), ...files].map((each) =>
    each.normalize(),
  );
  const { languages = [] } = entriesOf(siteKind, all)[0]?.record ?? {};
  return {
    open,
    taken: new Map(taken.map((address) => [address.toLowerCase(), address])),
    moves: byOldAddress([...movesIn(all), ...movesIn(publication.withRetired())]),
    codes: languages.map(({ code }) => code).filter((code) => code !== english.code),
    targets,
  };
}
