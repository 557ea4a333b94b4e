import { join } from 'node:path';
import { openLibrary } from '../compose/library';
import type { Reading } from '../read/entry';
import { settingsKinds } from '../read/identify';
import { listFiles, loadContent, type Content } from '../read/load';
import { inReadingOrder } from '../read/problem';
import { sharedValues } from '../values';
import { checkFile, type Surroundings } from './file';
import { routeProblems } from './routes';
import { searchResultWarnings } from './search-results';
import { findTargets } from './targets';

export { formatProblems, hasErrors, type Problem } from '../read/problem';
export { launchProblems, launchSummary } from './launch';
export type { Content };

/** The static folder is the one beside the content folder. */
export function surroundingsOf(
  directory: string,
  readings: Reading[],
  images: string[],
): Surroundings {
  const entries = readings.flatMap(({ entry }) => entry ?? []);
  const site = entries.find((entry) => entry.kind === 'site');
  const complete = settingsKinds.every((kind) => entries.some((entry) => entry.kind === kind));
  const library = complete ? openLibrary(entries) : undefined;
  const staticFiles = listFiles(join(directory, '..', 'static')).map((file) => `/${file}`);
  return {
    library,
    values: site && sharedValues(site.record),
    targets: findTargets(readings, [...images, ...staticFiles], library),
  };
}

/** Reads a content folder and finds every problem in it. Only errors should stop a build. */
export function checkContent(directory: string): Content {
  const content = loadContent(directory);
  const { readings, images } = content;
  const around = surroundingsOf(directory, readings, images);
  const problems = [
    ...content.problems,
    ...routeProblems(readings),
    ...readings.flatMap((reading) => checkFile(reading, around)),
    ...searchResultWarnings(readings, around.values ?? new Map()),
  ];
  return { ...content, problems: inReadingOrder(problems) };
}
