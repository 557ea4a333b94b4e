import { isZone, zoneOf } from '../../content/calendar';
import type { CheckContext } from '../../content/compose/composer';
import type { FieldFault } from '../../content/problem';
import { quote } from '../../content/wording';
import type { Event } from './kind';
import { whenOf } from './when';

export function checkEvent({ record }: Event, { siteContext }: CheckContext): FieldFault[] {
  const { timeZone } = record;
  if (timeZone && !isZone(timeZone)) {
    const message = `${quote(timeZone)} is not a time zone. Write it like Europe/London or Asia/Riyadh.`;
    return [{ path: ['timeZone'], message }];
  }
  const { start, end } = whenOf(record, zoneOf(siteContext?.site));
  return end > start
    ? []
    : [{ path: ['ends'], message: 'This is not after the start. Correct one of the two.' }];
}
