// An event as calendars and search engines read it.
import { DateTime } from 'luxon';
import type { Event as EventMarkup } from 'schema-dts';
import { zoneOf } from '../../content/calendar';
import { publisherOf } from '../../content/compose/authors';
import { addressOf } from '../../content/compose/head';
import { resolveRecord, type SiteContext } from '../../content/compose/site-context';
import { withoutIsolates } from '../../content/language/isolate';
import { asDate, asUtc, calendarOf, escapeText } from '../../lib/icalendar';
import type { Event } from './kind';
import { whenOf } from './when';

export function calendarFile({ record, route }: Event, siteContext: SiteContext): string {
  const { title, description, location } = resolveRecord(record, siteContext.values);
  const { start, end, hasStartTime } = whenOf(record, zoneOf(siteContext.site));
  const [url, { host }] = [addressOf(route, siteContext), new URL(siteContext.site.url)];
  const words = (text: string): string => escapeText(withoutIsolates(text));
  const times = hasStartTime
    ? [`DTSTART:${asUtc(start)}`, ...(record.ends ? [`DTEND:${asUtc(end)}`] : [])]
    : [
        `DTSTART;VALUE=DATE:${asDate(start)}`,
        `DTEND;VALUE=DATE:${asDate(end.minus({ milliseconds: 1 }).plus({ days: 1 }))}`,
      ];
  return calendarOf(`${host}//events`, [
    'BEGIN:VEVENT',
    // The same in every language and after a rename, so that a second import updates the first.
    `UID:${escapeText(record.oldAddresses?.[0] ?? route)}@${host}`,
    `DTSTAMP:${asUtc(DateTime.fromISO(siteContext.today(), { zone: 'utc' }))}`,
    ...times,
    `SUMMARY:${words(title)}`,
    `DESCRIPTION:${words(`${description}\n\n${url}`)}`,
    `LOCATION:${words(location ?? url)}`,
    `URL:${url}`,
    'END:VEVENT',
  ]);
}

export function markupOf({ record, route }: Event, siteContext: SiteContext): EventMarkup {
  const { title, description, location } = resolveRecord(record, siteContext.values);
  const { start, end, hasStartTime, hasEndTime } = whenOf(record, zoneOf(siteContext.site));
  const url = addressOf(route, siteContext);
  const iso = (at: DateTime, hasTime: boolean): string | undefined =>
    (hasTime ? at.toISO({ suppressMilliseconds: true }) : at.toISODate()) ?? undefined;
  return {
    '@type': 'Event',
    ...{ name: title, description, url },
    startDate: iso(start, hasStartTime),
    endDate: record.ends && iso(hasEndTime ? end : end.minus({ days: 1 }), hasEndTime),
    eventStatus: 'https://schema.org/EventScheduled',
    eventAttendanceMode: `https://schema.org/${location ? 'Offline' : 'Online'}EventAttendanceMode`,
    location: location
      ? { '@type': 'Place', name: location, address: location }
      : { '@type': 'VirtualLocation', url },
    organizer: publisherOf(siteContext),
  };
}
