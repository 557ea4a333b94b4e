import { fileProblem, inReadingOrder, type Problem } from '../content/problem';
import type { ContentFile } from '../engine/read/entry';
import { loadContent, type Content } from '../engine/read/load';
import type { Environment } from '../lib/environment';
import { checkContextFrom, type FileCheckContext } from './context';
import { counterProblems } from './counter';
import { downloadProblems } from './downloads';
import { checkFile } from './file';
import { unlinkedFileWarnings } from './file-links';
import { fontProblems } from './fonts';
import { directModeProblems, sentFileProblems } from './forms';
import { imageUses } from './image-uses';
import { imageProblems } from './images';
import { redirectsIn } from './redirects';
import { changedRuleWarnings } from './reviewed-rules';
import { routeProblems } from './routes';
import { searchResultWarnings } from './search-results';
import { staticFilesBeside } from './static-files';
import { shareImageWarnings } from './share-images';
import { translationProblems } from './translations';

export { formatProblems, hasErrors } from '../content/problem';
export { launchProblems, launchSummary } from './launch';
export type { Content };

export function checkContextOf(
  directory: string,
  contentFiles: ContentFile[],
  addresses: string[],
): FileCheckContext {
  return checkContextFrom(contentFiles, [...addresses, ...staticFilesBeside(directory)]);
}

/** Refuses the older format: its files copy the defaults, and would override later corrections. */
export function olderFormatProblem(contentFiles: readonly ContentFile[]): Problem | undefined {
  const site = contentFiles.find(({ kind, language }) => kind === 'site' && !language);
  if (!site?.data || site.data.format !== undefined) return undefined;
  const message =
    'This content is from an older release. To migrate it, run npm run check -- --fix';
  return fileProblem(site.file, message);
}

/** Reads a content folder and finds every problem in its text. */
export function checkContent(directory: string): Content {
  const content = loadContent(directory);
  const { contentFiles, images, files } = content;
  const older = olderFormatProblem(contentFiles);
  if (older) return { ...content, problems: [older] };
  const context = checkContextOf(directory, contentFiles, [...images, ...files]);
  const problems = [
    ...content.problems,
    ...routeProblems(contentFiles),
    ...downloadProblems(directory, content),
    ...redirectsIn(directory, content).problems,
    ...sentFileProblems(content),
    ...unlinkedFileWarnings(content),
    ...translationProblems(contentFiles),
    ...changedRuleWarnings(directory, contentFiles),
    ...contentFiles.flatMap((contentFile) => checkFile(contentFile, context)),
    ...searchResultWarnings(contentFiles, context.values ?? new Map()),
  ];
  return { ...content, problems: inReadingOrder(problems) };
}

/** The whole check, which also looks inside images and fonts. Only errors should stop a build. */
export async function checkSite(
  directory: string,
  env: Environment = process.env,
): Promise<Content> {
  const content = checkContent(directory);
  const inImages = await imageProblems(imageUses(directory, content));
  const problems = [
    ...content.problems,
    ...inImages,
    ...(await fontProblems(directory, content)),
    ...(await shareImageWarnings(directory, content)),
    ...counterProblems(content.contentFiles, env),
    ...directModeProblems(content.contentFiles, env),
  ];
  return { ...content, problems: inReadingOrder(problems) };
}
