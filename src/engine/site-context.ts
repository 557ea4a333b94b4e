import { dayIn, zoneOf } from '../content/calendar';
import { sharedEntry, sharedRecord, type SiteContext } from '../content/compose/site-context';
import { english } from '../content/language/language';
import { byOldAddress, isRetired, type Move } from '../content/moves';
import { interfaceKind } from '../content/schema/interface';
import type { Entry } from '../content/schema/kind';
import { siteKind } from '../content/schema/site';
import { fillValues, sharedValues, withMoves, type SharedValues } from '../content/values';
import { optionValue } from '../lib/slug';
import { definitions, kindNamed, settingsKinds } from './kinds';
import { movesIn } from './moves';
import { inLanguage } from './translation/editions';

export const sharedKinds: readonly string[] = [
  ...settingsKinds,
  ...definitions.filter(({ shared }) => shared).map(({ name }) => name),
];

/** Whether a SiteContext can be made. A settings file with an error has no entry. */
export const hasSettings = (entries: readonly Entry[]): boolean =>
  settingsKinds.every((kind) => entries.some((entry) => entry.kind === kind));

export interface SiteContextOptions extends Partial<
  Pick<
    SiteContext,
    'images' | 'files' | 'fonts' | 'today' | 'script' | 'routesByLanguage' | 'emailMode'
  >
> {
  /** Replaces the address in site.md, as SITE_URL does. */
  siteUrl?: string;
  /** The language's code. */
  language?: string;
  /** Needed if the entries lack a page that is renamed or retired. */
  moves?: readonly Move[];
}

const optionsIn = (shared: readonly Entry[], values: SharedValues): SiteContext['options'] =>
  Object.fromEntries(
    shared.flatMap(({ kind, record }) =>
      (kindNamed(kind).optionLists ?? []).map((name) => [
        name,
        (record[name] as string[]).map((option) => optionValue(fillValues(option, values))),
      ]),
    ),
  );

export function createSiteContext(
  all: readonly Entry[],
  options: SiteContextOptions = {},
): SiteContext {
  const {
    language: code = english.code,
    siteUrl,
    images,
    files,
    script,
    routesByLanguage = [],
    emailMode = 'relay',
    moves = movesIn(all),
  } = options;
  const shared = inLanguage(code, all).filter(
    ({ kind, record }) => sharedKinds.includes(kind) && !isRetired(record),
  );
  const values = withMoves(
    sharedValues(sharedEntry(siteKind, { shared }).record),
    byOldAddress(moves),
  );
  const site = sharedRecord(siteKind, { shared, values });
  const language = [english, ...(site.languages ?? [])].find((each) => each.code === code);
  if (!language) throw new Error(`content/site.md does not list the language "${code}".`);

  const feeds = shared.flatMap(({ kind, record }) => {
    const { feed } = kindNamed(kind);
    return feed ? { label: fillValues(String(record.title), values), link: feed } : [];
  });
  const original =
    language === english ? undefined : createSiteContext(all, { siteUrl, images, moves });
  return {
    ...{ language, routesByLanguage, values, images, files, script, emailMode, shared, feeds },
    original,
    fonts: options.fonts,
    today: options.today ?? (() => dayIn(zoneOf(site))),
    options: original?.options ?? optionsIn(shared, values),
    site: { ...site, url: (siteUrl ?? site.url).replace(/\/$/, '') },
    interface: sharedRecord(interfaceKind, { shared, values }),
  };
}
