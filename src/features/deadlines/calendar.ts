import { DateTime } from 'luxon';
import { fill } from '../../lib/fill';
import { asDate, asUtc, calendarOf, escapeText } from '../../lib/icalendar';
import type { Phrases } from './phrases';
import { isOpen, isTimed, isWholeDay, type Choice, type Duty } from './schedule';

// An all-day event begins at midnight, so its reminders come at 09:00, a week and a day before.
const reminders = {
  wholeDay: ['-P6DT15H', '-PT15H'],
  days: ['-P7D', '-P1D', '-PT1H'],
  hours: ['-PT12H', '-PT1H'],
};

// A sequence must fit in 32 bits, so it counts the seconds from here.
const firstSequence = Date.UTC(2026, 0);

interface Context {
  /** The incident's. */
  id: string;
  name: string;
  aware: DateTime;
  choices: Choice[];
  now: number;
  /** The site's host name, which makes the ids unique. */
  host: string;
  say: Phrases;
}

function descriptionOf(duty: Duty, { aware, choices, now, say }: Context): string {
  const { rule, regime, sent } = duty;
  const { table, disclaimer, notCovered } = say.words;
  const choice = choices.find((each) => each.regime.id === regime.id);
  const timed = isTimed(duty) ? duty : undefined;
  return [
    [say.when(duty), say.converted(duty.clock), timed && sent?.at && say.standing(timed, now)],
    timed ? [say.assumption(timed), say.cap(timed)] : [],
    say.facts(duty).map(([label, value]) => `${label}: ${value}`),
    [`${table.source}: ${rule.source}`, rule.link, rule.checkedOn],
    [say.basis(aware, now), choice && say.choice(choice), regime.note],
    [disclaimer, notCovered],
  ]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

function summaryOf(duty: Duty, { now, say }: Context): string {
  const report = say.name(duty);
  if (isOpen(duty)) {
    return duty.clock.assumed ? fill(say.words.results.ifAssumed, { report }) : report;
  }
  return `${report} (${isTimed(duty) ? say.standing(duty, now) : say.when(duty)})`;
}

function eventLines(duty: Duty, context: Context, isCancelled: boolean): string[] {
  const { id, name, aware, now, host, say } = context;
  // A duty with no fixed deadline is placed at the moment of awareness.
  const { due = aware, local } = duty.clock ?? {};
  const allDay = isTimed(duty) && isWholeDay(duty.clock);
  const title = isCancelled
    ? fill(say.words.calendar.cancelled, { report: say.name(duty) })
    : summaryOf(duty, context);
  const summary = escapeText(name ? `${title} · ${name}` : title);
  const kind = local ? 'days' : 'hours';
  const triggers = isOpen(duty) && !isCancelled ? reminders[allDay ? 'wholeDay' : kind] : [];

  return [
    'BEGIN:VEVENT',
    // A later file for the same incident has the same ids and a higher sequence, so it updates.
    `UID:${id}/${escapeText(duty.key)}@${host}`,
    `SEQUENCE:${Math.max(0, Math.floor((now - firstSequence) / 1000))}`,
    `DTSTAMP:${asUtc(DateTime.fromMillis(now))}`,
    ...(allDay
      ? [`DTSTART;VALUE=DATE:${asDate(due)}`, `DTEND;VALUE=DATE:${asDate(due.plus({ days: 1 }))}`]
      : [`DTSTART:${asUtc(due)}`]),
    `SUMMARY:${summary}`,
    `DESCRIPTION:${isCancelled ? summary : escapeText(descriptionOf(duty, context))}`,
    `STATUS:${isCancelled ? 'CANCELLED' : 'CONFIRMED'}`,
    'CLASS:PRIVATE',
    'TRANSP:TRANSPARENT',
    ...triggers.flatMap((trigger) => [
      'BEGIN:VALARM',
      'ACTION:DISPLAY',
      `DESCRIPTION:${summary}`,
      `TRIGGER:${trigger}`,
      'END:VALARM',
    ]),
    'END:VEVENT',
  ];
}

/**
 * An iCalendar file of every duty. One that has been sent says so, and loses its reminders. One
 * that was in an `earlier` file and no longer applies is cancelled.
 */
export function calendarFile(duties: Duty[], earlier: Duty[], context: Context): string {
  const dropped = new Map(earlier.map((duty) => [duty.key, duty]));
  for (const { key } of duties) dropped.delete(key);
  return calendarOf(`${context.host}//breach-deadlines`, [
    ...duties.flatMap((duty) => eventLines(duty, context, false)),
    ...[...dropped.values()].flatMap((duty) => eventLines(duty, context, true)),
  ]);
}
