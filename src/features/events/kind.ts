import { drawing, group, line, literal, moment, text } from '../../content/schema/fields';
import { defineKind, type EntryOf } from '../../content/schema/kind';
import { listKind } from '../../content/schema/list-kind';
import { head, layout, pictureHero, retiredTo } from '../../content/schema/pages';

export const eventListKind = listKind('events', 'Events page', '/events', {
  none: text('When no event is to come'),
  past: line('Above the past events'),
  date: line('Above the date'),
  time: line('Above the time'),
  place: line('Above the place'),
  online: line('In place of a location'),
  register: line('Button to the form'),
  calendar: line('Link to the calendar file'),
  ended: line('Notice once it has ended'),
  others: line('Link to the list'),
});

export const eventKind = defineKind({
  name: 'event',
  schema: group('Event', {
    ...head,
    starts: moment('Starts', 'By the clock where it is held. Midnight means the whole day.'),
    ends: moment('Ends', 'Without one, it is over at the end of its day.').optional(),
    timeZone: literal(
      'Time zone',
      'Such as Asia/Riyadh. Leave it empty for the site’s.',
    ).optional(),
    location: line('Location', 'Its address. Leave it empty if it is online.').optional(),
    form: literal('Form to register', 'It closes when the event ends.').optional(),
    hero: pictureHero,
    drawing: drawing.optional(),
    sections: layout.sections,
    closing: layout.closing,
    retiredTo,
  }),
  location: { folder: 'events', base: '/events' },
  listedOn: eventListKind,
  lastDay: ({ starts, ends = starts }: { starts: string; ends?: string }) => ends.slice(0, 10),
});

export const eventKinds = [eventListKind, eventKind];

export type Event = EntryOf<typeof eventKind>;
export type EventWords = EntryOf<typeof eventListKind>['record']['tool'];
