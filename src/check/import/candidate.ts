import { readFileSync, statSync } from 'node:fs';
import { limits } from '../../content/limits';
import { Unreadable } from '../../content/problem';
import { readEntry, type ContentFile } from '../../engine/read/entry';
import { isForeign, nameOf } from './origin';
import { outlinePost, type Outline } from './post';
import { decodePost, formatOf, readSource, withControlsShown } from './source';

/** A post that --fix may change. With no `outline` the site can read it, and only its body may. */
export interface Candidate {
  path: string;
  bytes: Buffer;
  text: string;
  contentFile: ContentFile;
  outline?: Outline;
  notes: string[];
}

export const leftAlone = (path: string, reason: string): string =>
  `Left ${path} as it is. ${reason}`;

/** `file` is the path within the content folder. Gives text where there is a reason to report. */
export function readCandidate(
  path: string,
  file: string,
  encoding?: string,
): Candidate | string | undefined {
  const name = nameOf(file);
  let text = '';
  try {
    if (statSync(path).size > limits.fileBytes) return undefined;
    const bytes = readFileSync(path);
    const shown = withControlsShown(bytes);
    const decoded = shown ? { text: shown } : decodePost(bytes, encoding);
    text = decoded.text;
    const notes = decoded.guessedEncoding
      ? [`Read it as ${decoded.guessedEncoding}, so check its letters.`]
      : [];
    if (shown) notes.push('Wrote its control characters as symbols, such as ␛ or \\x9c.');
    if (/^_index$/i.test(name.whole)) {
      return leftAlone(path, "It is Hugo's list of posts, not a post. Remove it.");
    }
    const found = { path, bytes, text, notes, contentFile: readEntry(file, text, { as: 'post' }) };
    if (found.contentFile.entry && !name.isBundle) return shown ? undefined : found;
    const source = readSource(text);
    return isForeign(source, name) ? { ...found, outline: outlinePost(source, name) } : undefined;
  } catch (error) {
    // The check goes on to report a file that cannot be opened, and mistakes in YAML.
    if (typeof error === 'object' && error && 'syscall' in error) return undefined;
    if (!(error instanceof Unreadable)) throw error;
    const [fault] = error.faults;
    if (!fault || (formatOf(text) === 'yaml' && !name.isBundle)) return undefined;
    return leftAlone(path, `Line ${fault.line}: ${fault.message}`);
  }
}
