import type { z } from 'zod';
import { regimeFaults } from './faults';
import { regime } from './rules';
import { action, group, line, list, literal, text } from '../../../content/schema/fields';
import { head, layout } from '../../../content/schema/pages';

const form = group('Form', {
  name: line('Name of the form', 'Read out by screen readers.'),
  aware: line('Label of the date and time'),
  now: line('Button that enters the present time'),
  zone: line('Label of the time zone'),
  zoneHint: text('What choosing a zone does'),
  ownZone: line('The device’s own zone'),
  regimes: line('Label of the regimes'),
  countIn: line('Label of the zone in which a regime’s days are counted'),
  submit: line('Button'),
  privacy: line('Beside the button'),
  help: action,
  noRegime: line('When no regime is ticked'),
  loading: line('While the calculator loads'),
  failed: text('When it cannot load'),
  noScripts: text('Without JavaScript'),
});

const times = group('Messages about a date and time', {
  missing: line('Incomplete'),
  future: line('In the future'),
  ancient: line('More than ten years ago'),
  skipped: text('Skipped by a clock change'),
  tooEarly: line('Before its clock started', '{time} is the start.'),
  twice: text('Repeated by a clock change'),
  first: line('The first of the two', '{time} is the time, with its zone.'),
  second: line('The second of the two', '{time} is the time, with its zone.'),
});

const limits = group(
  'Time limits',
  {
    promptly: line('With no fixed limit'),
    businessDays: line('A number of business days', '{amount} is filled in.'),
    awareness: line('From awareness'),
    yearEnd: line('From the end of the year'),
    event: line('From an event', '{name} is the event.'),
    report: line('From a report', '{name} is the report.'),
    capped: text('The earlier of two', '{first} and {second} are the two limits.'),
    cutOff: line('A cut-off', '{time} and {zone} are filled in.'),
    only: line('For some answers', '{answers} and {limit} are filled in.'),
    otherwise: line('For the other answers', '{limit} is filled in.'),
  },
  '{period} becomes "72 hours" or the like.',
);

const results = group('Results', {
  heading: line('Heading'),
  basis: text(
    'Under the heading',
    '{time} is the moment of awareness, {zone} its zone and {now} the present.',
  ),
  next: line('Label of the next deadline'),
  nothingNext: line('When no fixed deadline lies ahead'),
  announced: line('Read out by screen readers', '{report} is the next one, due at {time}.'),
  report: line('A report with its regime', '{regime} and {title} are filled in.'),
  passedList: line('Label of the passed deadlines'),
  ifAssumed: line('In the calendar, a report whose start is assumed', '{report} is filled in.'),
  unsettled: line('In place of the time left, when a time must be entered first'),
  enterTime: line('Button that goes to that time’s field'),
  faultList: line('Label of the times that cannot be right'),
  left: line('Time left', '{period} is filled in.'),
  lastMinute: line('In the last minute'),
  passed: line('Time since a deadline', '{period} is filled in.'),
  justPassed: line('In the minute after a deadline'),
  endOfDay: line('A deadline that is a date', '{date} is filled in.'),
  inZone: line('A deadline in another zone', '{time} and {zone} are filled in.'),
  converted: line('That deadline in the chosen zone', '{time} is filled in.'),
  cap: line(
    'The limit from awareness, until a start is known',
    '{limit} and {time} are filled in.',
  ),
  hoursChart: line('Title of the drawing of hours'),
  daysChart: line('Title of the drawing of days and months'),
  now: line('Marks the present'),
  gone: line('Key: time gone'),
  ahead: line('Key: time left'),
  unsure: line('Key: an assumed start'),
  list: line('Heading of the list'),
  whom: line('Label: who must be told'),
  what: line('Label: what'),
  condition: line('Label: when it applies'),
  limit: line('Label: time limit'),
  note: line('Label: note'),
  assumed: text('What was assumed', '{name} is the earlier report, due at {time}.'),
  sentField: line('Label of the time sent', '{name} is the report.'),
  markSent: line('Opens that field'),
  update: line('No longer shown').optional(),
  sent: line('Once sent', '{time} is filled in.'),
  sentLate: line('Once sent, if late', '{time} is filled in.'),
  notes: line('Heading of the notes'),
  print: line('Print button'),
});

const keeping = group('Keeping and sharing an incident', {
  copy: line('Button that copies the link'),
  copied: line('Once it is copied'),
  notCopied: line('When the browser will not copy it'),
  forget: line('Button that forgets the incident'),
  forgotten: line('Once it is forgotten'),
  undo: line('Button that brings it back'),
  hint: text('Where the incident is kept'),
  notKept: text('When the browser will not keep it'),
  damaged: text('When a link is damaged'),
});

const incidents = group('Several incidents', {
  list: line('Name of the list', 'Read out by screen readers.'),
  start: line('Button that starts one'),
  name: line('Label of its name'),
  unnamed: line('One with no name or time'),
  typedOver: text('When its time is typed over', '{time} is the time that it had.'),
  correction: line('Answer: the same incident'),
  another: line('Answer: another incident'),
});

const conflicts = group('When two copies disagree', {
  heading: line('Heading'),
  intro: text('Introduction'),
  inUse: line('Marks the value that counts meanwhile'),
  other: line('Marks another value'),
  empty: line('An empty field'),
  ticked: line('A regime that is ticked'),
  unticked: line('A regime that is not'),
});

const calendar = group('Calendar file', {
  button: line('Button'),
  hint: text('What it holds'),
  cancelled: line('A report that no longer applies', '{report} is filled in.'),
  file: literal('File name', 'Without .ics.'),
});

const table = group('Table of rules', {
  eyebrow: line('Small label'),
  heading: line('Heading'),
  intro: text('Introduction'),
  report: line('Column: the report'),
  limit: line('Column: the time limit'),
  source: line('Column: the source'),
  checked: line('When a rule was checked', '{date} is filled in.'),
});

const tool = group('Deadlines', {
  regimes: list('Regimes', regime),
  disclaimer: text('Not legal advice'),
  notCovered: text('What the page does not cover').optional(),
  form,
  times,
  limits,
  results,
  keeping,
  incidents,
  conflicts,
  calendar,
  table,
});

export const deadlines = group('Breach deadlines page', { ...head, tool, ...layout }).superRefine(
  (page, context) => {
    for (const { path, message } of regimeFaults(page.tool.regimes)) {
      context.addIssue({ code: 'custom', path: ['tool', 'regimes', ...path], message });
    }
  },
);

export type DeadlineWords = z.infer<typeof tool>;
