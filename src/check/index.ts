import { join } from 'node:path';
import { inReadingOrder } from '../content/problem';
import type { Reading } from '../engine/read/entry';
import { loadContent, type Content } from '../engine/read/load';
import type { Environment } from '../lib/environment';
import { listFiles } from '../lib/list-files';
import { checkContextFrom, type FileCheckContext } from './context';
import { counterProblems } from './counter';
import { downloadProblems } from './downloads';
import { checkFile } from './file';
import { unlinkedFileWarnings } from './file-links';
import { imageUses } from './image-uses';
import { imageProblems } from './images';
import { suggestingFix } from './labels';
import { routeProblems } from './routes';
import { searchResultWarnings } from './search-results';
import { translationProblems } from './translations';

export { formatProblems, hasErrors } from '../content/problem';
export { launchProblems, launchSummary } from './launch';
export type { Content };

/** The static folder is the one beside the content folder. */
export function checkContextOf(
  directory: string,
  readings: Reading[],
  addresses: string[],
): FileCheckContext {
  const staticFiles = listFiles(join(directory, '..', 'static')).map((file) => `/${file}`);
  return checkContextFrom(readings, [...addresses, ...staticFiles]);
}

/** Reads a content folder and finds every problem in its text. */
export function checkContent(directory: string): Content {
  const content = loadContent(directory);
  const { readings, images, files } = content;
  const context = checkContextOf(directory, readings, [...images, ...files]);
  const problems = [
    ...content.problems,
    ...routeProblems(readings),
    ...downloadProblems(directory, content),
    ...unlinkedFileWarnings(content),
    ...translationProblems(readings),
    ...readings.flatMap((reading) => checkFile(reading, context)),
    ...searchResultWarnings(readings, context.values ?? new Map()),
  ];
  return { ...content, problems: inReadingOrder(suggestingFix(problems, readings)) };
}

/** The whole check, which also looks inside the images. Only errors should stop a build. */
export async function checkSite(
  directory: string,
  env: Environment = process.env,
): Promise<Content> {
  const content = checkContent(directory);
  const inImages = await imageProblems(imageUses(directory, content));
  const problems = [...content.problems, ...inImages, ...counterProblems(content.readings, env)];
  return { ...content, problems: inReadingOrder(problems) };
}
