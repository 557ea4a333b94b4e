import { isZone } from '../../content/calendar';
import type { Composer } from '../../content/compose/composer';
import { composeToolPage } from '../../content/compose/page';
import { dayInWords } from '../../content/language/dates';
import { formatsOf, type Language } from '../../content/language/language';
import type { EntryOf } from '../../content/schema/kind';
import { fill } from '../../lib/fill';
import type { deadlinesKind } from './kind';
import type { Regime, Rule } from './schema/rules';
import type { DeadlineWords } from './schema/words';
import { limitInWords, zoneInWords } from './wording';
import { zoneNamer } from './zones';

export type StatedRule = Rule & { stated: string[]; checkedOn: string };
export type StatedRegime = Omit<Regime, 'rules'> & { rules: StatedRule[] };

export interface DeadlineData extends DeadlineWords {
  regimes: StatedRegime[];
  /** With their names. A phone may open the list before the page's scripts have filled it. */
  commonZones: [string, string][];
}

const commonZones = [
  'Europe/Athens',
  'Asia/Dubai',
  'Africa/Johannesburg',
  'Europe/London',
  'America/New_York',
  'Europe/Paris',
  'Asia/Riyadh',
  'UTC',
];

function limitsOf(rule: Rule, regime: Regime, { limits }: DeadlineWords, locale: string): string[] {
  const list = new Intl.ListFormat(locale, { type: 'disjunction' });
  const stated = rule.limits?.map((each, index) => {
    const limit = limitInWords(each, regime, limits, locale);
    const answers = regime.question?.answers.filter(({ id }) => each.onlyFor?.includes(id));
    if (!answers?.length) return index ? fill(limits.otherwise, { limit }) : limit;
    return fill(limits.only, { limit, answers: list.format(answers.map(({ label }) => label)) });
  });
  if (!stated) return [rule.when ?? limits.promptly];
  const { cutOff: time, zone } = rule;
  // In the editor's preview, the zone may be half typed.
  if (!time || !zone || !isZone(zone)) return stated;
  return [...stated, fill(limits.cutOff, { time, zone: zoneInWords(zone, locale) })];
}

/** Formats the table's text at build time. A browser's Intl starts slowly and may differ. */
export function withStatedRules(words: DeadlineWords, language: Language): DeadlineData {
  const regimes = words.regimes.map((regime) => ({
    ...regime,
    basis: undefined,
    rules: regime.rules.map((rule) => ({
      ...rule,
      stated: limitsOf(rule, regime, words, formatsOf(language)),
      checkedOn: fill(words.table.checked, { date: dayInWords(rule.checked, language) }),
    })),
  }));
  const nameOf = zoneNamer(formatsOf(language));
  return { ...words, regimes, commonZones: commonZones.map((zone) => [zone, nameOf(zone)]) };
}

export const deadlinesComposer: Composer<EntryOf<typeof deadlinesKind>, DeadlineData> = {
  compose(entry, siteContext) {
    const page = composeToolPage(entry, siteContext);
    // No visitor counter: it reports the whole URL, whose fragment holds the incident.
    const head = { ...page.head, counter: undefined };
    return { ...page, head, featureData: withStatedRules(page.featureData, siteContext.language) };
  },
  checkForLaunch: ({ record }) =>
    record.tool.regimes.flatMap(({ name, id, basis }, index) =>
      basis
        ? {
            path: ['tool', 'regimes', index, 'basis'],
            message: `Have counsel review the rules of ${name}, and then remove its "basis". For a default rule, list tool.regimes.${id}.basis under "defaults", "without". ${basis}`,
          }
        : [],
    ),
};
