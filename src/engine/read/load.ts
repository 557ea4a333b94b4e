import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { limits, tooLarge } from '../../content/limits';
import { fileProblem, type Problem } from '../../content/problem';
import type { Entry } from '../../content/schema/kind';
import type { Kind } from '../../features/kinds';
import { listFiles } from '../../lib/list-files';
import { defaultLists, readEntry, unreadFile, type ContentFile } from './entry';
import { identify, isMarkdown } from './identify';

export interface Content {
  /** The files without errors. */
  entries: Entry[];
  /** Every file that should be an entry, with or without errors. */
  contentFiles: ContentFile[];
  /** The address of each picture. */
  images: string[];
  /** The address of each download. */
  files: string[];
  /** The address of each font. None is published as it is. */
  fonts: string[];
  problems: Problem[];
}

/** Reads the file at `path`. `file` is its name within the content folder. */
export function loadEntry(path: string, file: string, kind?: Kind): ContentFile {
  let source: Uint8Array;
  try {
    if (statSync(path).size > limits.fileBytes) return unreadFile(file, tooLarge);
    source = readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const message = `This file cannot be opened (${code}). Check its name and permissions.`;
    return unreadFile(file, message);
  }
  return readEntry(file, source, { as: kind });
}

/** Reads each file on its own. `checkContent` adds the checks that span files. */
export function loadContent(directory: string, { englishOnly = false } = {}): Content {
  const contentFiles: ContentFile[] = [];
  const images: string[] = [];
  const files: string[] = [];
  const fonts: string[] = [];
  const strays: Problem[] = [];

  for (const file of listFiles(directory, (path) => identify(path).role === 'ignored')) {
    const identity = identify(file);
    if (identity.role === 'entry' && !(englishOnly && identity.language)) {
      contentFiles.push(loadEntry(join(directory, file), file));
    }
    if (identity.role === 'image') images.push(identity.route);
    if (identity.role === 'file') files.push(identity.route);
    if (identity.role === 'font') fonts.push(identity.route);
    if (identity.role === 'unknown') {
      // Stray Markdown was meant to be published, so it is an error. Other files get a warning.
      strays.push(
        fileProblem(file, identity.message, isMarkdown(file) ? undefined : 'unused file'),
      );
    }
  }
  contentFiles.push(...defaultLists(contentFiles));
  return {
    contentFiles,
    images,
    files,
    fonts,
    entries: contentFiles.flatMap(({ entry }) => entry ?? []),
    problems: [...strays, ...contentFiles.flatMap(({ problems }) => problems)],
  };
}
