import { checkFile } from '../../check/file';
import { routeProblems } from '../../check/routes';
import { checkContextFrom } from '../../check/context';
import { translationProblems } from '../../check/translations';
import type { Problem } from '../../content/problem';
import type { Snapshot } from './content';
import { Refusal } from './refusal';

function errorsIn({ contentFiles, images }: Snapshot, otherFiles: string[]): Problem[] {
  const context = {
    ...checkContextFrom(contentFiles, [...images, ...otherFiles]),
    errorsOnly: true,
  };
  return [
    ...routeProblems(contentFiles),
    ...translationProblems(contentFiles),
    ...contentFiles.flatMap((contentFile) => [
      ...contentFile.problems,
      ...checkFile(contentFile, context),
    ]),
  ].filter(({ severity }) => severity === 'error');
}

/** What a change to `file` would add to the errors that stop the build. */
export function newErrors(
  file: string,
  before: Snapshot,
  after: Snapshot,
  otherFiles: string[],
): Problem[] {
  const found = errorsIn(after, otherFiles);
  if (found.length === 0) return found;
  // A message may list the choices, which the change itself can alter.
  const keyOf = (problem: Problem): string => `${problem.file} ${problem.message.split('. ')[0]}`;
  const known = new Set(errorsIn(before, otherFiles).map(keyOf));
  // Mending a file lets the check see further, and what it then finds elsewhere is not new.
  const mends = before.contentFiles.some(
    (contentFile) => contentFile.file === file && !contentFile.entry && !contentFile.translation,
  );
  return found.filter((problem) => !known.has(keyOf(problem)) && (!mends || problem.file === file));
}

const shown = 3;

/** Refuses a change to `file` that would stop the build. Mistakes already there do not count. */
export function refuseNewErrors(
  file: string,
  before: Snapshot,
  after: Snapshot,
  otherFiles: string[],
): void {
  const added = newErrors(file, before, after, otherFiles);
  if (added.length === 0) return;

  const messages = added.slice(0, shown).map(({ file: where, field, message }) => {
    const place = [where !== file && where, field].filter(Boolean).join(', ');
    return place ? `In ${place}: ${message}` : message;
  });
  if (added.length > shown) messages.push(`And ${added.length - shown} more.`);
  throw new Refusal(messages.join('\n'), added);
}
