import { readFileSync } from 'node:fs';
import { DateTime } from 'luxon';
import { parse } from 'yaml';
import type { Duty } from './schedule';
import type { Regime } from './schema/rules';
import { dutiesOf } from './testing/fixtures';

const regimes: Regime[] = parse(readFileSync('defaults/en/deadlines.yml', 'utf8')).tool.regimes;

interface Example {
  /** A regime's id, then the id of the answer to its question. */
  under: string;
  /** A local time, then its zone. */
  aware: string;
  /** The local times of events and of reports sent, by id. */
  entered?: Record<string, string>;
  /** Every duty that applies, by id: a local time, a date in the law's zone, or the words for no fixed limit. */
  due: Record<string, string>;
}

const promptly = 'Without undue delay';
const clocksForward = '2027-03-26T10:00 Europe/London';
const clocksBack = '2027-10-29T10:00 Europe/London';
const lateJanuary = '2027-01-29T09:00 Europe/Paris';
const midJanuary = '2027-01-11T09:00 Europe/Paris';
const riyadh = '2027-01-07T16:00 Asia/Riyadh';
const christmas = '2026-12-25T10:00 America/New_York';

const dora = { clients: promptly, delay: 'Without undue delay, before you miss a deadline' };
const cra = {
  warning: '2027-01-30T09:00',
  notification: '2027-02-01T09:00',
  users: 'In good time',
};
const sixtyDays = '2027-02-23';

// Work each date out from the law and a calendar. One copied from a failing test proves nothing.
const examples: Example[] = [
  {
    under: 'uk-gdpr controller',
    aware: clocksForward,
    due: { regulator: '2027-03-29T11:00', people: promptly },
  },
  {
    under: 'uk-gdpr controller',
    aware: clocksBack,
    due: { regulator: '2027-11-01T09:00', people: promptly },
  },
  { under: 'uk-gdpr processor', aware: clocksBack, due: { controller: promptly } },
  { under: 'uk-nis operator', aware: clocksBack, due: { operator: '2027-11-01T09:00' } },
  { under: 'uk-nis provider', aware: clocksForward, due: { provider: '2027-03-29T11:00' } },
  { under: 'pecr', aware: clocksForward, due: { regulator: '2027-03-29T11:00', users: promptly } },
  {
    under: 'eu-gdpr controller',
    aware: lateJanuary,
    due: { authority: '2027-02-01T09:00', people: promptly },
  },
  { under: 'eu-gdpr processor', aware: lateJanuary, due: { controller: promptly } },
  {
    under: 'nis2 other',
    aware: lateJanuary,
    entered: { notification: '2027-01-31T12:00' },
    due: {
      warning: '2027-01-30T09:00',
      notification: '2027-02-01T09:00',
      final: '2027-02-28',
      recipients: promptly,
    },
  },
  {
    under: 'nis2 trust',
    aware: midJanuary,
    due: {
      warning: '2027-01-12T09:00',
      notification: '2027-01-12T09:00',
      final: '2027-02-12',
      recipients: promptly,
    },
  },
  {
    under: 'dora',
    aware: midJanuary,
    entered: { classed: '2027-01-12T15:00', initial: '2027-01-12T18:00' },
    due: {
      initial: '2027-01-12T19:00',
      intermediate: '2027-01-15T18:00',
      final: '2027-02-15',
      ...dora,
    },
  },
  {
    under: 'dora',
    aware: midJanuary,
    entered: { classed: '2027-01-12T07:00', intermediate: '2027-01-13T10:00' },
    due: {
      initial: '2027-01-12T09:00',
      intermediate: '2027-01-15T09:00',
      final: '2027-02-13',
      ...dora,
    },
  },
  {
    under: 'cra vulnerability',
    aware: lateJanuary,
    entered: { fix: '2027-02-20T17:00' },
    due: { ...cra, 'final-vulnerability': '2027-03-06' },
  },
  {
    under: 'cra incident',
    aware: lateJanuary,
    entered: { notification: '2027-01-31T12:00' },
    due: { ...cra, 'final-incident': '2027-02-28' },
  },
  { under: 'pdpl', aware: riyadh, due: { authority: '2027-01-10T16:00', people: promptly } },
  {
    under: 'sama',
    aware: riyadh,
    due: {
      notice: 'Immediately',
      media: 'Before you speak to the media',
      report: 'After operations resume',
    },
  },
  {
    under: 'adgm',
    aware: '2027-02-26T08:30 Asia/Dubai',
    due: { commissioner: '2027-03-01T08:30' },
  },
  {
    under: 'difc',
    aware: '2027-02-26T08:30 Asia/Dubai',
    due: {
      commissioner: 'As soon as practicable',
      people: 'As soon as practicable',
      controller: promptly,
    },
  },
  {
    under: 'hipaa unknown',
    aware: christmas,
    due: { individuals: sixtyDays, hhs: sixtyDays, media: sixtyDays, entity: sixtyDays },
  },
  { under: 'hipaa few', aware: christmas, due: { individuals: sixtyDays, hhs: '2027-03-01' } },
  { under: 'hipaa many', aware: christmas, due: { individuals: sixtyDays, hhs: sixtyDays } },
  {
    under: 'hipaa state',
    aware: christmas,
    due: { individuals: sixtyDays, hhs: sixtyDays, media: sixtyDays },
  },
  { under: 'hipaa associate', aware: christmas, due: { entity: sixtyDays } },
  {
    under: 'sec',
    aware: '2027-03-01T09:00 America/New_York',
    // From a Thursday to the next Wednesday.
    entered: { material: '2027-03-04T15:00' },
    due: { filing: '2027-03-10T17:30' },
  },
  {
    under: 'sec',
    aware: '2027-03-01T09:00 Europe/London',
    // Still Monday in New York, where 17:30 is 22:30 in London.
    entered: { material: '2027-03-02T00:30' },
    due: { filing: '2027-03-05T22:30' },
  },
  {
    under: 'sec',
    aware: '2027-11-22T09:00 America/New_York',
    // Thursday is Thanksgiving.
    due: { filing: '2027-11-29T17:30' },
  },
  {
    under: 'hipaa few',
    // Still 31 December in New York.
    aware: '2027-01-01T02:00 Europe/London',
    due: { individuals: '2027-03-01', hhs: '2027-03-01' },
  },
  {
    under: 'hipaa associate',
    aware: '2026-12-25T23:00 America/Los_Angeles',
    due: { entity: sixtyDays },
  },
  {
    under: 'swiss-isa',
    aware: '2027-01-11T17:00 Asia/Tokyo',
    // Still the 11th in Zurich.
    entered: { report: '2027-01-12T04:00' },
    due: { report: '2027-01-12T17:00', completed: '2027-01-25' },
  },
  {
    under: 'swiss-isa',
    aware: '2027-01-11T09:00 Europe/Zurich',
    entered: { report: '2027-01-11T20:00' },
    due: { report: '2027-01-12T09:00', completed: '2027-01-25' },
  },
  {
    under: 'popia',
    aware: '2027-01-11T09:00 Africa/Johannesburg',
    due: { compromise: 'As soon as reasonably possible', responsible: 'Immediately' },
  },
];

const deadlineOf = ({ rule, clock }: Duty): string =>
  (clock?.allDay ? clock.local.toISODate() : clock?.due.toFormat("yyyy-MM-dd'T'HH:mm")) ??
  rule.when ??
  promptly;

test.each(examples)('$under, aware $aware', ({ under, aware, entered, due }) => {
  const [id, answer] = under.split(' ');
  const [time, zone] = aware.split(' ');
  const duties = regimes
    .filter((regime) => regime.id === id)
    .flatMap((regime) => dutiesOf(regime, DateTime.fromISO(time, { zone }), entered, answer));
  expect(Object.fromEntries(duties.map((duty) => [duty.rule.id, deadlineOf(duty)]))).toEqual(due);
});

test.each(regimes)('every rule and answer of $name has an example', ({ id, rules, question }) => {
  const own = examples.filter(({ under }) => under.split(' ')[0] === id);
  const ruleIds = own.flatMap(({ due }) => Object.keys(due));
  const answerIds = own.map(({ under }) => under.split(' ')[1]);
  expect(rules.filter((rule) => !ruleIds.includes(rule.id))).toEqual([]);
  expect(question?.answers.filter((answer) => !answerIds.includes(answer.id)) ?? []).toEqual([]);
});

test.each(regimes)('$name says where its days and months are counted', ({ rules, zones }) => {
  const inDays = rules.filter(({ limits }) => limits?.some(({ unit }) => unit !== 'hours'));
  expect(inDays.filter(({ zone }) => !zone && !zones)).toEqual([]);
});
