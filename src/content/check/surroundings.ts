import { openLibrary } from '../compose/library';
import type { Reading } from '../read/entry';
import { settingsKinds } from '../read/identify';
import { sharedValues } from '../values';
import type { Surroundings } from './file';
import { findTargets } from './targets';

/** `files` are the addresses of pictures and static files. Reads no disk, so the editor can use it. */
export function surroundingsFrom(readings: Reading[], files: string[]): Surroundings {
  const entries = readings.flatMap(({ entry }) => entry ?? []);
  const site = entries.find((entry) => entry.kind === 'site');
  const complete = settingsKinds.every((kind) => entries.some((entry) => entry.kind === kind));
  const library = complete ? openLibrary(entries) : undefined;
  return {
    library,
    values: site && sharedValues(site.record),
    targets: findTargets(readings, files, library),
  };
}
