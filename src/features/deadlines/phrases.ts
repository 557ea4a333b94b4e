import type { DateTime } from 'luxon';
import type { DeadlineWords } from './schema/words';
import { fill } from '../../lib/fill';
import { momentOf, type Entered, type ParsedTime } from './moment';
import {
  isElsewhere,
  isTimed,
  isUnsettled,
  isWholeDay,
  type Choice,
  type Deadline,
  type Duty,
  type TimedDuty,
} from './schedule';
import { limitInWords, quantity, zoneInWords, type Unit } from './wording';
import { zoneNamer } from './zones';

const dateParts = { weekday: 'short', day: 'numeric', month: 'long', year: 'numeric' } as const;
const timeParts = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;

/** Hours and minutes below 100 hours, which covers a 72-hour clock. Above that, days and hours. */
function spanInWords(milliseconds: number, locale: string): string {
  const minutes = Math.floor(milliseconds / 60_000);
  const hours = Math.floor(minutes / 60);
  // A line may break between the parts, but not between a number and its unit.
  const part = (amount: number, unit: Unit): string[] =>
    amount ? [quantity(amount, unit, locale).replace(/ /g, '\u00a0')] : [];
  return new Intl.ListFormat(locale, { type: 'unit', style: 'narrow' }).format(
    hours < 100
      ? [...part(hours, 'hours'), ...part(minutes % 60, 'minutes')]
      : [...part(Math.floor(hours / 24), 'days'), ...part(hours % 24, 'hours')],
  );
}

/** The page's sentences, filled in for one language. */
export interface Phrases {
  words: DeadlineWords;
  format(at: DateTime, parts: Intl.DateTimeFormatOptions): string;
  time(at: DateTime): string;
  /** A time as it was entered, whether or not it can be right. */
  entered(entry: Entered | undefined, zone: string): string;
  hour(at: DateTime): string;
  /** The deadline in its legal zone, which is named if it is not the display zone. */
  due(deadline: Deadline): string;
  /** The deadline in the display zone, if `due` uses another. */
  converted(deadline?: Deadline): string | undefined;
  shortDue(deadline: Deadline): string;
  /** When the limit from awareness runs out, for a duty that may start at any time until then. */
  cap(duty: TimedDuty): string | undefined;
  name(duty: Duty): string;
  when(duty: Duty): string;
  basis(aware: DateTime, now: number): string;
  choice(choice: Choice): string;
  /** Each label with its value: the same on the screen, on paper and in the calendar. */
  facts(duty: Duty): [string, string][];
  assumption(duty: TimedDuty): string | undefined;
  standing(duty: TimedDuty, now: number): string;
  timeLeft(due: DateTime, now: number): string;
  fault(parsedTime?: ParsedTime): string | undefined;
}

export function phrasesFor(words: DeadlineWords, locale: string): Phrases {
  const { results } = words;
  // The laws use the Gregorian calendar, whatever the locale's default is.
  const format: Phrases['format'] = (at, parts) =>
    at.toLocaleString(parts, { locale, outputCalendar: 'gregory' });
  const time: Phrases['time'] = (at) =>
    format(at, { ...dateParts, ...timeParts, timeZoneName: 'short' });

  function due(deadline: Deadline): string {
    const { due: at, local = at, allDay } = deadline;
    const day = fill(results.endOfDay, { date: format(local, dateParts) });
    if (!isElsewhere(deadline)) return allDay ? day : time(at);
    return fill(results.inZone, {
      time: allDay ? day : format(local, { ...dateParts, ...timeParts }),
      zone: zoneInWords(local.zone.name, locale),
    });
  }

  function timeLeft(at: DateTime, now: number): string {
    const period = spanInWords(Math.abs(+at - now), locale);
    if (+at < now) return period ? fill(results.passed, { period }) : results.justPassed;
    return period ? fill(results.left, { period }) : results.lastMinute;
  }

  return {
    words,
    format,
    time,
    due,
    entered(entry, zone) {
      const at = entry && momentOf(entry);
      if (at) return time(at.setZone(zone));
      return entry?.text ? entry.text.replace('T', ' ') : words.conflicts.empty;
    },
    hour: (at) => format(at, { ...timeParts, timeZoneName: 'short' }),
    timeLeft,
    converted: (deadline) =>
      deadline && isElsewhere(deadline)
        ? fill(results.converted, { time: time(deadline.due) })
        : undefined,
    shortDue: (deadline) =>
      format(deadline.due, {
        ...dateParts,
        month: 'short',
        ...(!isWholeDay(deadline) && timeParts),
      }),
    cap({ clock: { cap, limit }, regime, sent }) {
      if (!cap || !limit.cap || sent?.at) return undefined;
      const own = limitInWords({ ...limit.cap, from: 'awareness' }, regime, words.limits, locale);
      return fill(results.cap, { limit: own, time: due(cap) });
    },
    name: ({ regime, rule }) => fill(results.report, { regime: regime.name, title: rule.title }),
    when: ({ clock, rule }) => (clock ? due(clock) : (rule.when ?? words.limits.promptly)),
    basis: (aware, now) =>
      fill(results.basis, {
        time: time(aware),
        zone: zoneNamer(locale)(aware.zone.name),
        now: time(aware.plus(now - +aware)),
      }),
    choice({ regime: { name, question }, answer }) {
      const title = question?.answers.find(({ id }) => id === answer)?.label;
      return title ? fill(results.report, { regime: name, title }) : name;
    },
    facts(duty) {
      const { rule, regime, clock } = duty;
      const event = regime.events?.find(({ id }) => id === clock?.limit.from);
      return [
        [results.whom, rule.whom],
        [results.what, rule.what],
        [results.condition, rule.condition],
        [
          results.limit,
          isTimed(duty) && limitInWords(duty.clock.limit, regime, words.limits, locale),
        ],
        [event?.field, clock?.event?.at && time(clock.event.at)],
        [results.note, rule.note],
      ].filter((fact): fact is [string, string] => Boolean(fact[1]));
    },
    assumption({ clock: { assumed, after, limit }, regime }) {
      if (!assumed) return undefined;
      if (after) return fill(results.assumed, { name: after.rule.title, time: due(after.clock) });
      return regime.events?.find(({ id }) => id === limit.from)?.assumed;
    },
    standing(duty, now) {
      const { clock, sent } = duty;
      if (sent?.at) {
        const isLate = !clock.assumed && sent.at > clock.due;
        return fill(isLate ? results.sentLate : results.sent, { time: time(sent.at) });
      }
      return isUnsettled(duty, now) ? results.unsettled : timeLeft(clock.due, now);
    },
    fault: ({ fault, earliest } = {}) =>
      fault && fill(words.times[fault], earliest ? { time: time(earliest) } : {}),
  };
}
