import { isData, type Data } from '../../lib/records';
import { checksum } from './checksum';

/** The key under which the first release kept its one incident, as a link's fragment. */
export const firstStorageKey = 'incident';

/** The first release wrote one value for each field, and one zone for all its times. */
export function fromFirstFormat({ id, zone, asked, aware, answers, times }: Data): unknown {
  if (!isData(answers) || !isData(times)) return undefined;
  const inZone = (time: unknown): unknown => isData(time) && { ...time, zone };
  const fields = [
    ['aware', inZone(aware)],
    ...Object.entries(answers).map(([regime, answer]) => [`regime:${regime}`, answer]),
    ...Object.entries(times).map(([key, time]) => [`time:${key}`, inZone(time)]),
  ];
  return {
    ...{ id, zone, asked },
    // The same value gets the same id from any link, so one that is corrected stays corrected.
    entries: fields.map((field) => [checksum(JSON.stringify(field)), ...field]),
    replaced: [],
    // It did not note downloads, so any regime that was shown may be in a calendar.
    exported: asked ? Object.entries(answers) : [],
  };
}
