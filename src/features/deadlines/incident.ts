import type { StatedRegime } from './compose';
import type { Entered } from './moment';
import type { IncidentRecord, Value } from './record';
import type { Choice } from './schedule';

/** A record reduced to one value for each field. */
export interface Incident extends Pick<IncidentRecord, 'id' | 'zone' | 'asked' | 'exported'> {
  name: string;
  aware: Entered;
  /** The regimes that are ticked, each with the id of its answer. */
  answers: Record<string, string>;
  /** The zone in which a regime's days are counted, where the visitor has chosen one. */
  zones: Record<string, string>;
  /** The times of reports and events, by key. */
  times: Record<string, Entered>;
}

export function incidentOf({ id, zone, asked, exported, entries }: IncidentRecord): Incident {
  const values = new Map<string, Value>();
  for (const [, field, value] of entries) if (!values.has(field)) values.set(field, value);
  const under = <Kind extends Value>(prefix: string): Record<string, Kind> =>
    Object.fromEntries(
      [...values]
        .filter(([field, value]) => field.startsWith(prefix) && value !== null)
        .map(([field, value]) => [field.slice(prefix.length), value as Kind]),
    );
  return {
    ...{ id, zone, asked, exported },
    name: (values.get('name') as string | null) ?? '',
    aware: (values.get('aware') as Entered | null) ?? { text: '', zone },
    answers: under<string>('regime:'),
    zones: under<string>('zone:'),
    times: under<Entered>('time:'),
  };
}

export const ownZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The zone in which days are counted. Never the display zone, which must not move a deadline. */
function countingZone({ aware, zones }: Incident, regime: StatedRegime): string {
  const offered = regime.zones ?? [aware.zone];
  const wanted = [zones[regime.id], aware.zone].find((zone) => zone && offered.includes(zone));
  return wanted ?? offered[0] ?? aware.zone;
}

export const choicesIn = (incident: Incident, regimes: StatedRegime[]): Choice[] =>
  regimes.flatMap((regime) => {
    const answer = incident.answers[regime.id];
    const isOffered = regime.question?.answers.some(({ id }) => id === answer) ?? answer === '';
    return isOffered ? { regime, answer, zone: countingZone(incident, regime) } : [];
  });

/** The choices for which a calendar may hold events. */
export const exportedIn = (incident: Incident, regimes: StatedRegime[]): Choice[] =>
  incident.exported.flatMap(([id, answer]) =>
    choicesIn({ ...incident, answers: { [id]: answer } }, regimes),
  );

/** The entry that the Now button makes. The Swedish locale formats dates as ISO 8601. */
export const instantIn = (zone: string, instant: number): Entered => ({
  text: new Date(instant).toLocaleString('sv', { timeZone: zone }).replace(' ', 'T').slice(0, 16),
  zone,
  instant,
});
