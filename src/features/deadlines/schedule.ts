import type { DateTime } from 'luxon';
import { afterBusinessDays } from './business-days';
import type { StatedRegime, StatedRule } from './compose';
import type { Limit, Period, Regime, Rule } from './schema/rules';
import type { ParsedTime } from './moment';

/** A regime that applies, with the id of the answer to its question. */
export interface Choice {
  regime: StatedRegime;
  answer?: string;
  /** Where its days are counted, for a rule that names no zone. */
  zone: string;
}

/** What the visitor entered for a report or an event, which cannot precede `earliest`. */
export type Recorded = (key: string, earliest: DateTime) => ParsedTime | undefined;

export interface Deadline {
  /** In the zone in which times are shown. */
  due: DateTime;
  /** For a limit in days or months: the same moment, in the zone where they are counted. */
  local?: DateTime;
  /** The deadline is a date, and `due` is its last moment. */
  allDay: boolean;
}

export interface Clock extends Deadline {
  limit: Limit;
  start: DateTime;
  /** The outer deadline, counted from awareness. Set while the clock's real start is unknown. */
  cap?: Deadline;
  /** The start was not entered. It is taken to be awareness, or the earlier report's deadline. */
  assumed: boolean;
  /** The report that it runs from, if it does. */
  after?: TimedDuty;
  /** What was entered for the event that it runs from. */
  event?: ParsedTime;
}

export interface Duty {
  key: string;
  regime: Regime;
  rule: StatedRule;
  /** Absent for a duty to act without undue delay. */
  clock?: Clock;
  sent?: ParsedTime;
}

export type TimedDuty = Duty & { clock: Clock };

export const keyOf = (regime: Regime, id: string): string => `${regime.id}/${id}`;
export const isTimed = (duty: Duty): duty is TimedDuty => Boolean(duty.clock);
export const isOpen = (duty: Duty): duty is TimedDuty => isTimed(duty) && !duty.sent?.at;

/** Whether the deadline's zone has a different UTC offset from the display zone. */
export const isElsewhere = ({ due, local = due }: Deadline): boolean => local.offset !== due.offset;
export const isWholeDay = (deadline: Deadline): boolean =>
  deadline.allDay && !isElsewhere(deadline);

/** Whether a duty, or one it follows, is overdue only on an assumed start, so may not really be. */
export const isUnsettled = (duty: Duty, now: number): boolean =>
  isOpen(duty) &&
  duty.clock.assumed &&
  (+duty.clock.due < now || Boolean(duty.clock.after && isUnsettled(duty.clock.after, now)));

export const hasPassed = (duty: Duty, now: number): boolean =>
  isOpen(duty) && !duty.clock.assumed && +duty.clock.due < now;

/** The rules that apply to the answer, each with the first of its limits that does. */
function rulesFor({ regime, answer = '' }: Choice): { rule: StatedRule; limit?: Limit }[] {
  const fits = ({ onlyFor }: Rule | Limit): boolean => !onlyFor || onlyFor.includes(answer);
  return regime.rules.filter(fits).map((rule) => ({ rule, limit: rule.limits?.find(fits) }));
}

/** The events that a clock runs from, given the answer. */
export function eventsFor(choice: Choice): NonNullable<Regime['events']> {
  const starts = rulesFor(choice).map(({ limit }) => limit?.from);
  return choice.regime.events?.filter(({ id }) => starts.includes(id)) ?? [];
}

/** Whether any limit, given the answer, is counted in the regime's zone. */
export const countsDays = (choice: Choice): boolean =>
  rulesFor(choice).some(
    ({ rule, limit }) =>
      !rule.zone && [limit, limit?.cap].some((period) => period && period.unit !== 'hours'),
  );

// Luxon adds hours as elapsed time, and days and months by the calendar, stopping at a month's end.
function run(start: DateTime, { amount, unit }: Period, rule: Rule, zone: string): Deadline {
  if (unit === 'hours') return { due: start.plus({ hours: amount }), allDay: false };
  const first = start.setZone(zone);
  const last =
    unit === 'business-days'
      ? afterBusinessDays(first, amount, rule.businessDays)
      : first.plus({ [unit]: amount });
  const [hour, minute] = rule.cutOff?.split(':').map(Number) ?? [];
  const local = rule.cutOff ? last.set({ hour, minute }).startOf('minute') : last.endOf('day');
  return { due: local.setZone(start.zone), local, allDay: !rule.cutOff };
}

function dutiesUnder(choice: Choice, aware: DateTime, recorded: Recorded): Duty[] {
  const { regime } = choice;
  const duties: Duty[] = [];

  function startOf({ from }: Limit, zone: string): Omit<Clock, 'limit' | keyof Deadline> {
    if (from === 'awareness') return { start: aware, assumed: false };
    if (from === 'year-end') {
      return { start: aware.setZone(zone).endOf('year').setZone(aware.zone), assumed: false };
    }
    const after = duties.filter(isTimed).find(({ rule }) => rule.id === from);
    if (after) return { start: after.sent?.at ?? after.clock.due, assumed: !after.sent?.at, after };
    const event = recorded(keyOf(regime, from), aware);
    return { start: event?.at ?? aware, assumed: !event?.at, event };
  }

  function clockFor(limit: Limit, rule: Rule): Clock {
    const zone = rule.zone ?? choice.zone;
    const origin = startOf(limit, zone);
    const own = run(origin.start, limit, rule, zone);
    const cap = limit.cap && run(aware, limit.cap, rule, zone);
    if (cap && origin.start <= cap.due && cap.due < own.due) return { limit, ...origin, ...cap };
    return { limit, ...origin, ...own, cap: origin.assumed ? cap : undefined };
  }

  for (const { rule, limit } of rulesFor(choice)) {
    const key = keyOf(regime, rule.id);
    const clock = limit && clockFor(limit, rule);
    const earliest = clock?.after?.sent?.at ?? clock?.event?.at ?? aware;
    duties.push({ key, regime, rule, clock, sent: clock && recorded(key, earliest) });
  }
  return duties;
}

/** Every duty in order of deadline. Those with no fixed limit are due now, so they come first. */
export function schedule(choices: Choice[], aware: DateTime, recorded: Recorded): Duty[] {
  const order = ({ clock }: Duty): number => +(clock?.due ?? aware);
  return choices
    .flatMap((choice) => dutiesUnder(choice, aware, recorded))
    .sort((a, b) => order(a) - order(b));
}
