import { zoneOf } from '../../content/calendar';
import { artOf } from '../../content/compose/art';
import type { Composer } from '../../content/compose/composer';
import { composePageWith } from '../../content/compose/page';
import { resolveRecord, sharedRecord, type SiteContext } from '../../content/compose/site-context';
import type { ArticleData, Fact } from '../../content/compose/view';
import { formatsOf, routeIn } from '../../content/language/language';
import { entriesOf, type EntryOf } from '../../content/schema/kind';
import { checkEvent } from './check';
import { calendarFile, markupOf } from './elsewhere';
import { eventKind, eventListKind, type Event, type EventWords } from './kind';
import { whenInWords, whenOf } from './when';

export interface EventSummary {
  title: string;
  link: string;
  description: string;
  /** YYYY-MM-DD, and its parts for the leaf of a calendar. */
  day: string;
  leaf: { month: string; number: string };
  facts: Fact[];
  draft?: string;
  /** In milliseconds, for the browser to act on without a rebuild. */
  endsAt: number;
  /** Whether it had ended before the day of the build. */
  isOver: boolean;
}

export interface EventData extends ArticleData, Pick<EventSummary, 'endsAt' | 'isOver'> {
  calendar: { src: string };
  words: EventWords;
}

export interface EventListData {
  /** The soonest first. */
  events: EventSummary[];
  words: EventWords;
}

const calendarAddress = ({ route }: Event, { language }: SiteContext): string =>
  `${routeIn(language.code, route)}.ics`;

function summaryOf({ record, route }: Event, siteContext: SiteContext): EventSummary {
  const { tool: words } = sharedRecord(eventListKind, siteContext);
  const { title, description, location, draft } = resolveRecord(record, siteContext.values);
  const [zone, locale] = [zoneOf(siteContext.site), formatsOf(siteContext.language)];
  const when = whenOf(record, zone);
  const { date, time } = whenInWords(when, locale);
  const day = when.start.toISODate() ?? '';
  const part = (options: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString(locale, { ...options, timeZone: 'UTC' });
  return {
    ...{ title, description, link: route, day },
    leaf: { month: part({ month: 'short' }), number: part({ day: 'numeric' }) },
    facts: [
      { label: words.date, value: date, day },
      { label: words.time, value: time },
      { label: words.place, value: location ?? words.online },
    ],
    draft: draft ? words.draft : undefined,
    endsAt: when.end.toMillis(),
    isOver:
      (when.end.minus({ milliseconds: 1 }).setZone(zone).toISODate() ?? '') < siteContext.today(),
  };
}

const bySoonest = (a: Event, b: Event): number =>
  a.record.starts.localeCompare(b.record.starts) || a.route.localeCompare(b.route, 'en');

const events: Composer<EntryOf<typeof eventListKind>, EventListData> = {
  compose(entry, siteContext, { listed }) {
    const { tool, hero, closing = siteContext.interface.closing } = entry.record;
    const all = entriesOf(eventKind, listed).toSorted(bySoonest);
    const record = { ...entry.record, hero: { drawing: 'watchtower' as const, ...hero }, closing };
    const featureData = {
      events: all.map((event) => summaryOf(event, siteContext)),
      words: resolveRecord(tool, siteContext.values),
    };
    return composePageWith({ ...entry, record }, siteContext, { featureData });
  },
};

const event: Composer<Event, EventData> = {
  compose(entry, siteContext) {
    const { tool: words, hero } = sharedRecord(eventListKind, siteContext);
    const { facts, draft, endsAt, isOver } = summaryOf(entry, siteContext);
    const { sections = [], form } = entry.record;
    const record = {
      closing: siteContext.interface.closing,
      ...entry.record,
      form: isOver ? undefined : form,
      hero: artOf(entry.record, hero, hero?.drawing ?? 'watchtower'),
      sections: [{ type: 'body' as const }, ...sections.filter(({ type }) => type !== 'body')],
    };
    const calendar = { src: calendarAddress(entry, siteContext) };
    return composePageWith({ ...entry, record }, siteContext, {
      featureData: { facts, draft, endsAt, isOver, calendar, words },
      about: markupOf(entry, siteContext),
    });
  },
  filesOf: (entry, siteContext) => ({
    [calendarAddress(entry, siteContext)]: calendarFile(entry, siteContext),
  }),
  formsCloseAt: ({ record }, { site }) => whenOf(record, zoneOf(site)).end.toMillis(),
  check: checkEvent,
  teasers: {
    layout: 'rows',
    isCurrent: (entry, siteContext) => !summaryOf(entry, siteContext).isOver,
    order: bySoonest,
    of(entry, siteContext) {
      const { title, link, description, day, draft, endsAt, facts } = summaryOf(entry, siteContext);
      const [date, ...notes] = facts.flatMap(({ value }) => value ?? []);
      return { title, link, description, day, date, notes, draft, until: endsAt };
    },
  },
};

export const eventComposers = { events, event };
