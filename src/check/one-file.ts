import { relative, sep } from 'node:path';
import { resolveRecord } from '../content/compose/site-context';
import { fileProblem, hasErrors, inReadingOrder, type Problem } from '../content/problem';
import type { ContentFile } from '../engine/read/entry';
import { identify } from '../engine/read/identify';
import { loadContent, loadEntry } from '../engine/read/load';
import type { Kind } from '../features/kinds';
import { checkFile } from './file';
import { fontProblems } from './fonts';
import { imageUses } from './image-uses';
import { imageProblems } from './images';
import { checkContextOf, olderFormatProblem } from './index';
import { UsageError } from './options';
import { resolveMarkdown } from './resolve-markdown';
import { searchResultWarnings } from './search-results';
import { shareImageWarnings } from './share-images';
import { translationProblems } from './translations';

export interface CheckedFile {
  contentFile: ContentFile;
  problems: Problem[];
  /** The resolved fields, plus the body. Absent if there is an error. */
  record?: Record<string, unknown>;
}

/** Reads a file at any path. It is a translation only if it is in a language's folder. */
export function loadLooseFile(path: string, directory: string, as?: Kind): ContentFile {
  const file = relative(directory, path).split(sep).join('/');
  const identity = identify(file);
  if (identity.role === 'entry' && identity.language) return loadEntry(path, file, as);
  if (identity.role === 'redirects') {
    throw new UsageError('Redirects are checked with the whole folder, so name no file.');
  }
  const kind = as ?? (identity.role === 'entry' ? identity.kind : undefined);
  if (!kind) throw new UsageError('Say what kind of file this is, as in --as service.');
  return loadEntry(path, path, kind);
}

/** Checks one file, with shared values and links resolved against the content folder. */
export async function checkLooseFile(
  path: string,
  directory: string,
  as?: Kind,
): Promise<CheckedFile> {
  const contentFile = loadLooseFile(path, directory, as);
  const content = loadContent(directory, { englishOnly: true });
  const { contentFiles, images, files } = content;
  // First, so that a settings file is checked in place of the folder's own.
  const context = checkContextOf(
    directory,
    [{ ...contentFile, route: '' }, ...contentFiles],
    [...images, ...files],
  );
  const { values } = context;
  const message =
    olderFormatProblem(contentFiles)?.message ??
    'Shared values cannot be filled in, because site.md has a problem. Check the whole folder.';
  const inShareImages = await shareImageWarnings(directory, {
    ...content,
    contentFiles: [contentFile, ...contentFiles],
  });
  const problems = inReadingOrder([
    ...contentFile.problems,
    ...(values || contentFile.kind === 'site' ? [] : [fileProblem(path, message)]),
    ...checkFile(contentFile, context),
    ...(await imageProblems(imageUses(directory, content, [contentFile]))),
    ...(await fontProblems(directory, content, [contentFile])),
    ...inShareImages.filter(({ file }) => file === contentFile.file),
    ...searchResultWarnings([contentFile], values ?? new Map()),
    ...(contentFile.language ? translationProblems([...contentFiles, contentFile]) : []).filter(
      ({ file }) => file === contentFile.file,
    ),
  ]).map((problem) => (problem.file === contentFile.file ? { ...problem, file: path } : problem));
  const { entry, translation } = contentFile;
  if (translation && !hasErrors(problems)) {
    return { contentFile, problems, record: { ...translation.words, body: '' } };
  }
  if (!entry || !values || hasErrors(problems)) return { contentFile, problems };
  const body = resolveMarkdown(entry.body, values);
  return { contentFile, problems, record: { ...resolveRecord(entry.record, values), body } };
}
