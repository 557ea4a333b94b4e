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
    // Ids are hashes of the values, so that reopening an old link cannot undo a correction.
    entries: fields.map((field) => [checksum(JSON.stringify(field)), ...field]),
    replaced: [],
    // That format did not record downloads, so assume that every regime shown was exported.
    exported: asked ? Object.entries(answers) : [],
  };
}
