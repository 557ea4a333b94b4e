import { checkContextFrom } from '../../check/context';
import { checkFile } from '../../check/file';
import { sentFileProblems } from '../../check/forms';
import { routeProblems } from '../../check/routes';
import { translationProblems } from '../../check/translations';
import type { Problem } from '../../content/problem';
import type { ContentFile } from '../../engine/read/entry';
import type { SavedSite } from './saved';

type Site = Pick<SavedSite, 'contentFiles' | 'files'>;

/** What would stop the build. `among` limits the slow part to some of the files. */
export function errorsIn(
  { contentFiles, files }: Site,
  among: (each: ContentFile) => boolean = () => true,
): Problem[] {
  const context = { ...checkContextFrom(contentFiles, files), errorsOnly: true };
  return [
    ...routeProblems(contentFiles),
    ...sentFileProblems({ contentFiles, files }),
    ...translationProblems(contentFiles),
    ...contentFiles
      .filter(among)
      .flatMap((each) => [...each.problems, ...checkFile(each, context)]),
  ].filter(({ severity }) => severity === 'error');
}

/** The errors that a change adds. Those already there must not keep a writer from saving. */
export function addedErrors(
  before: Site,
  after: Site,
  among?: (each: ContentFile) => boolean,
): Problem[] {
  const found = errorsIn(after, among);
  if (found.length === 0) return found;
  // A message may list the choices, which the change itself can alter.
  const keyOf = ({ file, message }: Problem): string => `${file} ${message.split('. ')[0]}`;
  const known = new Set(errorsIn(before, among).map(keyOf));
  return found.filter((problem) => !known.has(keyOf(problem)));
}
