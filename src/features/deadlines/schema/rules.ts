import type { z } from 'zod';
import {
  choice,
  count,
  day,
  group,
  line,
  link,
  list,
  literal,
  text,
  time,
} from '../../../content/schema/fields';

const id = literal('Id', 'A short name for other fields to refer to, such as final-report.');

const period = {
  amount: count('Amount', 1, 999),
  unit: choice(
    'Unit',
    'a unit',
    ['hours', 'days', 'business-days', 'months'],
    'Hours give an exact time, and the others a date.',
  ),
};

const onlyFor = list(
  'Only for these answers',
  literal('Id of an answer'),
  'Leave it empty to apply whatever the answer.',
).optional();

const limit = group('Time limit', {
  ...period,
  from: literal(
    'Runs from',
    'awareness, year-end, or the id of an event or of an earlier rule in this regime.',
  ),
  cap: group(
    'But at most, from awareness',
    period,
    'The earlier of the two counts, unless this one ran out before the other began.',
  ).optional(),
  onlyFor,
});

const businessDays = group('Business days', {
  weekend: choice(
    'Weekend',
    'a weekend',
    ['saturday-sunday', 'friday-saturday'],
    'Saturday and Sunday, unless you choose.',
  ).optional(),
  holidays: choice('Public holidays', 'a set of holidays', ['us-federal']).optional(),
  closed: list('Other days that do not count', day('Day')).optional(),
});

const rule = group('Rule', {
  title: line('Name of the report'),
  id,
  whom: line('Who must be told'),
  what: text('What they must be told'),
  condition: text('When it applies').optional(),
  onlyFor,
  limits: list(
    'Time limits',
    limit,
    'The first that fits the answer counts. With none, the duty is "without undue delay".',
  ).optional(),
  zone: literal(
    'Time zone',
    'Where its days and months are counted, such as America/New_York.',
  ).optional(),
  cutOff: time('Cut-off', 'When its last day ends in that zone, such as 17:30.').optional(),
  businessDays: businessDays.optional(),
  when: line('In place of "without undue delay"', 'Such as "Immediately".').optional(),
  note: text('Note', 'Such as a weekend extension, which is never calculated.').optional(),
  source: line('Legal source', 'Such as Article 33(1).'),
  link: link('Address of the source'),
  checked: day('Last checked'),
});

const event = group('Event', {
  name: line('Name', 'As it reads after "4 hours from".'),
  id,
  field: line('Label of its field'),
  assumed: text('Until it is entered', 'Say that it is taken to be the moment of awareness.'),
});

export const regime = group('Regime', {
  name: line('Name'),
  id,
  covers: line('Whom it covers'),
  group: line(
    'Group',
    'Regimes with the same group share a fold in the form. The first starts open.',
  ).optional(),
  question: group('Question', {
    label: line('Question'),
    answers: list(
      'Answers',
      group('Answer', { label: line('Label'), id }),
      'The first is chosen at the start.',
    ),
  }).optional(),
  events: list('Events', event, 'Moments other than a report that start a clock.').optional(),
  zones: list(
    'Time zones',
    literal('Time zone'),
    'For a law that spans several. The visitor chooses where its days are counted.',
  ).optional(),
  rules: list('Rules', rule),
  note: text('Note').optional(),
  basis: text(
    'How the rules were checked',
    'Visitors do not see it. The launch check lists it until counsel has reviewed the rules and you empty it.',
  ).optional(),
});

export type Regime = z.infer<typeof regime>;
export type Rule = z.infer<typeof rule>;
export type Limit = z.infer<typeof limit>;
export type Period = Pick<Limit, 'amount' | 'unit'>;
