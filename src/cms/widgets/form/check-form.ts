import { checkContextFrom, type FileCheckContext } from '../../../check/context';
import { checkFile } from '../../../check/file';
import type { FieldPath, Problem } from '../../../content/problem';
import { readEntry, type ContentFile } from '../../../engine/read/entry';
import { isData, type Data } from '../../../lib/records';
import { otherThan } from '../../files';
import { format } from '../../format';
import { withRefused } from '../../screen/refused';
import { isEmpty, keyOf, textOf } from './paths';

export interface Mistake extends Pick<Problem, 'severity' | 'message'> {
  /** The field's `data-path`. Empty when no one field is at fault. */
  key: string;
  /** Counted from the top of the body, for a mistake there. */
  line?: number;
}

export interface SavedSite {
  contentFiles: ContentFile[];
  /** The addresses of pictures, downloads and static files. */
  files: string[];
}

/** The reader skips a list's empty items, so its "item 2" may be the form's third. */
function pathInForm(value: unknown, [step, ...rest]: string[]): FieldPath {
  if (!step) return [];
  const [, position] = /^item (\d+)$/.exec(step) ?? [];
  if (!position) return [step, ...pathInForm(isData(value) ? value[step] : undefined, rest)];
  const items: unknown[] = Array.isArray(value) ? value : [];
  const index = [...items.keys()].filter((at) => !isEmpty(items[at]))[Number(position) - 1];
  return index === undefined ? [] : [index, ...pathInForm(items[index], rest)];
}

/** The check speaks to someone with a text editor, who sees no labels and has no lists to pick from. */
const inFormWords = (message: string): string =>
  message
    .replace(/^"\w+" is (missing\. Add it|empty\. Fill it in)\.$/, 'This is needed. Fill it in.')
    .replace(/(?<=is not a shared value\..*) Use [\w, ]+\./, ' The { } button lists them.');

function placed(problem: Problem, { bodyLine }: ContentFile, data: Data): Mistake {
  const { severity, field, line } = problem;
  const message = inFormWords(problem.message);
  if (field || line < bodyLine || isEmpty(data.body)) {
    return { severity, message, key: keyOf(pathInForm(data, field.split(', '))) };
  }
  // The empty lines that a body starts with are not written.
  const skipped = textOf(data.body)
    .split('\n')
    .findIndex((each) => each.trim());
  return { severity, message, key: 'body', line: line - bodyLine + skipped + 1 };
}

/** What `npm run check` would say of this file if the form were saved as it is. */
export function checkForm(
  file: string,
  data: Data,
  { contentFiles, files }: SavedSite,
): { mistakes: Mistake[]; context: FileCheckContext } {
  const contentFile = readEntry(file, format.toFile(data), { isWhole: true });
  const others = otherThan(contentFile, contentFiles);
  const context = checkContextFrom([contentFile, ...others], files);
  const problems = withRefused([...contentFile.problems, ...checkFile(contentFile, context)], data);
  return { context, mistakes: problems.map((problem) => placed(problem, contentFile, data)) };
}
