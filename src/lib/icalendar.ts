import type { DateTime } from 'luxon';

const longestLine = 75;
const encoder = new TextEncoder();

/** RFC 5545, 3.1: at most 75 octets a line, and never a break inside a character. */
export function fold(line: string): string {
  let folded = '';
  let octets = 0;
  for (const character of line) {
    const size = encoder.encode(character).length;
    if (octets + size > longestLine) {
      folded += '\r\n ';
      octets = 1;
    }
    folded += character;
    octets += size;
  }
  return folded;
}

/** RFC 5545, 3.3.11. */
export const escapeText = (text: string): string =>
  text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n?|\n/g, '\\n')
    .replace(/\p{Cc}/gu, ' ');

export const asDate = (at: DateTime): string => at.toISODate({ format: 'basic' }) ?? '';
export const asUtc = (at: DateTime): string =>
  at.toUTC().startOf('second').toISO({ format: 'basic', suppressMilliseconds: true }) ?? '';

/** `events` are the lines of each VEVENT. */
export const calendarOf = (product: string, events: string[]): string =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', `PRODID:-//${product}//EN`, ...events, 'END:VCALENDAR']
    .map((line) => `${fold(line)}\r\n`)
    .join('');
