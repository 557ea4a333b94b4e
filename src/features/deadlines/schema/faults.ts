import { isZone } from '../../../content/calendar';
import type { FieldFault, FieldPath } from '../../../content/problem';
import { notAChoice, quote } from '../../../content/wording';
import type { Regime, Rule } from './rules';

type Faults = Iterable<FieldFault>;

const fixedStarts = ['awareness', 'year-end'];

function* repeatedIds(items: { id: string }[], path: FieldPath, taken: string[] = []): Faults {
  const seen = new Set(taken);
  for (const [index, { id }] of items.entries()) {
    const message = `The id ${quote(id)} is already in use. Choose another.`;
    if (seen.has(id)) yield { path: [...path, index, 'id'], message };
    seen.add(id);
  }
}

function* unknownAnswers(named: string[] = [], answers: string[], path: FieldPath): Faults {
  for (const [index, id] of named.entries()) {
    if (answers.includes(id)) continue;
    const message = answers.length
      ? notAChoice(id, 'an answer to this regime’s question', answers)
      : 'This regime has no question. Add one, or remove this list.';
    yield { path: [...path, 'onlyFor', index], message };
  }
}

/** Why a clock that counts for `answers` cannot run from `from`, if it cannot. */
function startFault(from: string, answers: string[], rule: Rule, regime: Regime): string | null {
  if (from === rule.id) return 'A clock cannot run from its own report.';
  const { rules, events = [] } = regime;
  const earlier = rules.slice(0, rules.indexOf(rule));
  const starts = [...fixedStarts, ...[...events, ...earlier].map(({ id }) => id)];
  if (!starts.includes(from)) {
    return rules.some(({ id }) => id === from)
      ? `A clock can run only from an earlier rule. Move ${quote(from)} above this one, or name another.`
      : notAChoice(from, 'something that this clock can run from', starts);
  }
  const report = earlier.find(({ id }) => id === from);
  if (!report) return null;
  if (!report.limits) return `${quote(from)} has no time limit, so no clock can run from it.`;
  const missed = answers.find((answer) => report.onlyFor && !report.onlyFor.includes(answer));
  return missed
    ? `${quote(from)} does not apply to the answer ${quote(missed)}, as this does.`
    : null;
}

function* unknownZone(zone: string | undefined, path: FieldPath): Faults {
  if (!zone || isZone(zone)) return;
  yield { path, message: `${quote(zone)} is not a time zone. Use one such as America/New_York.` };
}

function* zoneFaults({ zone, cutOff }: Rule, path: FieldPath): Faults {
  yield* unknownZone(zone, [...path, 'zone']);
  if (cutOff && !(zone && /^\d\d:\d\d$/.test(cutOff))) {
    const message = 'Write a cut-off as 17:30, and give the rule a "zone" for it.';
    yield { path: [...path, 'cutOff'], message };
  }
}

function* ruleFaults(rule: Rule, regime: Regime, path: FieldPath): Faults {
  const answers = regime.question?.answers.map(({ id }) => id) ?? [];
  const { limits = [] } = rule;
  yield* unknownAnswers(rule.onlyFor, answers, path);
  yield* zoneFaults(rule, path);

  for (const [index, { from, onlyFor }] of limits.entries()) {
    const here = [...path, 'limits', index];
    yield* unknownAnswers(onlyFor, answers, here);
    if (Boolean(onlyFor) === (index === limits.length - 1)) {
      const message =
        'Give "onlyFor" to each time limit but the last, which takes every other answer.';
      yield { path: here, message };
    }
    const message = startFault(from, onlyFor ?? rule.onlyFor ?? answers, rule, regime);
    if (message) yield { path: [...here, 'from'], message };
  }
}

/** Mistakes in how the rules refer to one another, any of which would give a wrong deadline. */
export function* regimeFaults(regimes: Regime[]): Faults {
  yield* repeatedIds(regimes, []);
  for (const [index, regime] of regimes.entries()) {
    const { question, events = [], zones = [], rules } = regime;
    for (const [at, zone] of zones.entries()) yield* unknownZone(zone, [index, 'zones', at]);
    yield* repeatedIds(question?.answers ?? [], [index, 'question', 'answers']);
    yield* repeatedIds(events, [index, 'events'], fixedStarts);
    yield* repeatedIds(rules, [index, 'rules'], [...fixedStarts, ...events.map(({ id }) => id)]);
    for (const [at, rule] of rules.entries()) yield* ruleFaults(rule, regime, [index, 'rules', at]);
  }
}
