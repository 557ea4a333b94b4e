import type { Action } from '../../content/schema/fields';
import type { ScopeOption, ScopeService, ScopeWords } from './schema';
import { fill } from '../../lib/fill';

/** The key of each chosen answer, with whatever was typed as its number. */
export type Answers = ReadonlyMap<string, string>;

export type Rulebook = Pick<ScopeWords, 'questions' | 'services' | 'rules'>;

export interface Recommendation {
  service: ScopeService;
  reasons: string[];
  /** Where the reasons send the visitor next. */
  actions?: Action[];
  second?: { service: ScopeService; reason: string; action?: Action };
  urgent: boolean;
}

interface FittingRule {
  service?: ScopeService;
  reason: string;
  action?: Action;
}

export const chosenFrom = (options: ScopeOption[], answers: Answers): ScopeOption[] =>
  options.filter(({ key }) => answers.has(key));

export const isUrgent = ({ questions }: Rulebook, answers: Answers): boolean =>
  questions.some(({ options }) => chosenFrom(options, answers).some(({ urgent }) => urgent));

/** The rules that the answers meet, in order, each with its reason filled in. */
export function fittingRules(
  { questions, services, rules }: Rulebook,
  answers: Answers,
  locale: string,
): FittingRule[] {
  const chosen = questions.flatMap(({ options }) => chosenFrom(options, answers));
  return rules.flatMap(({ when, and = when, service, reason, action }) => {
    const met = chosen.filter(({ key }) => when.includes(key));
    if (met.length === 0 || !and.some((key) => answers.has(key))) return [];
    const named = new Intl.ListFormat(locale).format(met.map((one) => one.phrase ?? one.label));
    return {
      service: services.find(({ key }) => key === service),
      reason: fill(reason, { answers: named }),
      action,
    };
  });
}

/** The rules' links, each once. */
export const actionsOf = (rules: FittingRule[]): Action[] =>
  rules
    .flatMap(({ action }) => action ?? [])
    .filter(({ link }, index, all) => all.findIndex((other) => other.link === link) === index);

/** The first matching rule picks the service. The next to name another picks the runner-up. */
export function recommend(
  book: Rulebook,
  answers: Answers,
  locale: string,
): Recommendation | undefined {
  const chosen = book.questions.map(({ options }) => chosenFrom(options, answers));
  const fitting = fittingRules(book, answers, locale);
  const first = fitting.find(({ service }) => service);
  // Without a goal, any recommendation would be a guess.
  if (!chosen[0]?.length || !first?.service) return undefined;

  const { service } = first;
  const urgent = isUrgent(book, answers);
  if (urgent) return { service, reasons: [first.reason], urgent };

  const others = fitting.filter((rule) => rule.service && rule.service !== service);
  const [next] = others;
  const own = fitting.filter((rule) => !others.includes(rule));
  return {
    service,
    reasons: own.map(({ reason }) => reason),
    actions: actionsOf(own),
    second: next?.service && { ...next, service: next.service },
    urgent,
  };
}
