import { formsNamedIn } from '../content/forms';
import type { FieldFault, Problem } from '../content/problem';
import { nameOfFile, type Entry } from '../content/schema/kind';
import { didYouMean, notAChoice, quote } from '../content/wording';
import { isForm, senderIn } from '../engine/forms';
import { problemAt, type ContentFile } from '../engine/read/entry';
import type { Content } from '../engine/read/load';
import { readText, type Environment } from '../lib/environment';

/** Whether each form that a page names exists, and is there only once. */
export function namedFormFaults({ record }: Entry, forms: string[]): FieldFault[] {
  const named = formsNamedIn(record);
  return named.flatMap(({ name, path }, index) => {
    if (!forms.includes(name)) {
      const none = `${quote(name)} is not a form. Add it in content/forms/.`;
      return { path, message: forms.length > 0 ? notAChoice(name, 'a form', forms) : none };
    }
    if (named.findIndex((each) => each.name === name) === index) return [];
    return {
      path,
      message: `${quote(name)} is already on this page. Link to its heading instead.`,
    };
  });
}

export const formNamesIn = (contentFiles: readonly ContentFile[]): string[] =>
  contentFiles.filter(isForm).map(({ file }) => nameOfFile(file));

/** Any other spelling, or a file in static/, would leave the file public and the email without it. */
export function sentFileProblems({
  contentFiles,
  files,
}: Pick<Content, 'contentFiles' | 'files'>): Problem[] {
  return contentFiles
    .filter((form) => isForm(form) && form.entry?.record.sends && !files.some(senderIn([form])))
    .map((form) =>
      problemAt(form, {
        path: ['sends'],
        message: `${quote(String(form.data?.sends))} is not a file in content/files/. ${didYouMean(String(form.data?.sends), files).trim() || 'Put it there, and write only /files/ and its name.'}`,
      }),
    );
}

export function directModeProblems(
  contentFiles: readonly ContentFile[],
  env: Environment,
): Problem[] {
  if (readText(env, 'GATSBY_EMAIL_MODE') !== 'direct') return [];
  const message =
    'In direct mode the browser writes the emails, so every visitor could read this file’s address. Remove "sends", or unset GATSBY_EMAIL_MODE.';
  return contentFiles
    .filter((each) => isForm(each) && each.data?.sends)
    .map((form) => problemAt(form, { path: ['sends'], message }));
}
