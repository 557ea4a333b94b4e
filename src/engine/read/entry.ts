// Everything in this folder but load.ts also runs in the editor, so it must work in a browser.
import {
  fileProblem,
  toProblem,
  type Fault,
  type FieldFault,
  type Problem,
} from '../../content/problem';
import type { Entry } from '../../content/schema/kind';
import type { Kind } from '../../features/kinds';
import { valueAt, type Data } from '../../lib/records';
import { isWaitingList, kindNamed, neededFiles } from '../kinds';
import type { Translation } from '../translation/schema';
import { guessWarning } from './decode';
import { blueprintOf } from './expected';
import { identify } from './identify';
import { limits } from '../../content/limits';
import { markdownLimitFault } from './markdown-limits';
import { overDefaults } from './over-defaults';
import { parseFile, withoutFields, type ParsedFile } from './parse-file';

/** A parsed file. Only a file with no errors has an `entry` or, if translated, a `translation`. */
export interface ContentFile extends Omit<ParsedFile, 'faults'> {
  file: string;
  /** Known from the file's name, so a page with a mistake can still be linked to. */
  kind?: Kind;
  route: string;
  language?: string;
  /** Only the fields written in the file. `data` has them merged with the defaults. */
  own?: Data;
  /** Set if no file exists, and the defaults supply every field. */
  isAllDefaults?: boolean;
  entry?: Entry;
  translation?: Translation;
  problems: Problem[];
}

/** A file that cannot be read at all. */
export function unreadFile(file: string, message: string): ContentFile {
  const identity = identify(file);
  const { kind, route = '', language } = identity.role === 'entry' ? identity : {};
  return { ...withoutFields, file, kind, route, language, problems: [fileProblem(file, message)] };
}

export const problemAt = ({ file, lineOf }: ContentFile, fault: FieldFault): Problem =>
  toProblem(file, { ...fault, line: lineOf(fault.path) });

function markdownFaults({ body, bodyLine, copy }: Omit<ParsedFile, 'faults'>): Fault[] {
  const fields = copy.filter(({ kind }) => kind === 'markdown');
  return [...fields, { text: body, line: bodyLine, path: [] }].flatMap(({ text, line, path }) => {
    const fault = markdownLimitFault(text);
    return fault ? [{ ...fault, path, line: line + fault.line - 1 }] : [];
  });
}

interface ReadOptions {
  /** Overrides the kind that the file's path implies. */
  as?: Kind;
  /** Set for a record that already holds its defaults, as the editor's form does. */
  isWhole?: boolean;
}

/** `file` is the path within the content folder. */
export function readEntry(
  file: string,
  source: Uint8Array | string,
  { as, isWhole }: ReadOptions = {},
): ContentFile {
  const identity = identify(file);
  const kind = as ?? (identity.role === 'entry' ? identity.kind : undefined);
  if (!kind) return unreadFile(file, 'message' in identity ? identity.message : 'This is no page.');
  const { route = '', language } = identity.role === 'entry' ? identity : {};

  const written = parseFile(source, blueprintOf(kind, Boolean(language)));
  const { faults: found, ...parsed } = language || isWhole ? written : overDefaults(written, kind);
  const faults = found.filter(({ warning }) => !warning);
  const { data, body, lineOf, copy, guessedEncoding: guess } = parsed;
  const warnings = [
    ...(guess ? [fileProblem(file, guessWarning(guess), 'encoding')] : []),
    ...found.filter(({ warning }) => warning).map((fault) => toProblem(file, fault)),
  ];
  const contentFile = {
    ...parsed,
    own: written.data,
    file,
    kind,
    route,
    language,
    problems: warnings,
  };
  const withErrors = (errors: Fault[]): ContentFile => {
    const problems = errors.slice(0, limits.problemsPerFile).map((fault) => toProblem(file, fault));
    return { ...contentFile, problems: [...warnings, ...problems] };
  };

  const beyondLimits = markdownFaults(parsed);
  if (beyondLimits.length > 0) {
    // Drop Markdown that is over the limits, so that no later check parses it.
    const safe = { body: '', copy: copy.filter((each) => each.kind !== 'markdown') };
    return { ...withErrors([...faults, ...beyondLimits]), ...safe };
  }
  if (!data || faults.length > 0) return withErrors(faults);
  if (language) return { ...contentFile, translation: { file, language, words: data } };

  // Coercion reports the common mistakes. The schema then validates, with any extra rules.
  const { data: record, error } = kindNamed(kind).schema.safeParse(data);
  if (!error) return { ...contentFile, entry: { kind, file, route, record, body } };
  return withErrors(
    error.issues.map(({ path: steps, message, code }) => {
      const path = steps.filter((step) => typeof step !== 'symbol');
      const isLeftOut = valueAt(data, path) === undefined;
      const needed = 'The page needs this. Remove its name from "defaults".';
      return {
        path,
        line: lineOf(path),
        message: isLeftOut && code !== 'custom' ? needed : message,
      };
    }),
  );
}

/** Builds each list that has no file, such as /team, from its defaults. */
export const defaultLists = (contentFiles: readonly ContentFile[]): ContentFile[] =>
  neededFiles
    .filter((list) => isWaitingList(list))
    .filter((list) => !contentFiles.some(({ kind, language }) => kind === list.kind && !language))
    .map(({ file }) => ({ ...readEntry(file, '---\n---'), isAllDefaults: true }));
