import { checkContextFrom } from '../../check/context';
import { checkFile } from '../../check/file';
import type { Problem } from '../../content/problem';
import type { FieldSpec } from '../../content/schema/describe';
import type { ContentFile } from '../../engine/read/entry';
import { valueAt } from '../../lib/records';
import type { Form } from '../editor';
import { fieldSpecsOf, isSamePage } from '../files';
import { openedAs, sourceOf } from '../format';
import type { SavedSite } from '../site/saved';
import { draftOf, filesFor, storedCopy, uploading } from './draft';

export interface Mistake extends Pick<Problem, 'severity' | 'message'> {
  /** Its field, as Sveltia names it. Empty when no one field is at fault. */
  path: string;
  /** Its field, as the writer sees it: "Section 2 › Heading". */
  label: string;
}

const changeAddress = 'Change the title, or choose another address with Edit Slug in the ⋮ menu.';

/** The check speaks to someone with a text editor, who sees files and no labels. */
export const inFormWords = (message: string): string =>
  message
    .replace(/^"\w+" is (missing\. Add it|empty\. Fill it in)\.$/, 'This is needed. Fill it in.')
    .replace(
      /(?<=is not a shared value\..*) Use [\w, ]+\./,
      ' Choose one from the Shared value list.',
    )
    .replace(/Rename (this file|or remove one)\.$/, changeAddress)
    .replace(/ Put (the picture|it) in content\/.*/, ' Choose or upload one.')
    .replace(/between the square brackets|in "alt"/, 'under Alt text');

/** A problem's field, by its path and by its labels. */
export function placeOf(
  { field, line }: Problem,
  contentFile: ContentFile,
): Pick<Mistake, 'path' | 'label'> {
  const isInBody = !field && contentFile.body !== '' && line >= contentFile.bodyLine;
  const steps = (isInBody ? ['body'] : field.split(', ').filter(Boolean)).map((step) =>
    step.replace(/^item (\d+)$/, (_, position) => `${position - 1}`),
  );
  if (contentFile.language)
    return { path: steps.join('.'), label: `Sentence ${Number(steps[1] ?? 0) + 1}` };
  let spec: FieldSpec | undefined = {
    kind: 'group',
    label: '',
    required: true,
    fields: fieldSpecsOf(contentFile.file),
  };
  const labels: string[] = [];
  for (const [at, step] of steps.entries()) {
    if (spec?.kind === 'variants')
      spec = spec.variants[String(valueAt(contentFile.data, [...steps.slice(0, at), spec.key]))];
    const isItem: boolean = spec?.kind === 'list';
    spec =
      spec?.kind === 'list' ? spec.item : spec?.kind === 'group' ? spec.fields[step] : undefined;
    if (isItem) labels.pop();
    labels.push(isItem ? `${spec?.label} ${Number(step) + 1}` : (spec?.label ?? step));
  }
  return { path: steps.join('.').replace(/^time$/, 'date'), label: labels.join(' › ') };
}

/** A form can fill in what is missing, but cannot show any other mistake, and would lose its words. */
export function whyNotEditable({ file, values }: Form): string | undefined {
  if (sourceOf(values).includes('\ufffd')) {
    return `content/${file} is not in UTF-8, so saving would lose letters. Have it converted with npm run check -- --fix --encoding NAME.`;
  }
  const opened = openedAs(file, values);
  const fault = opened.problems.find((problem) => {
    const { path } = placeOf(problem, opened);
    return (
      problem.severity === 'error' &&
      (!opened.data || !path || valueAt(opened.own, path.split('.')) !== undefined)
    );
  });
  return (
    fault && `Mend content/${file} in a text editor first. Line ${fault.line}: ${fault.message}`
  );
}

/** What `npm run check` would say of this file if the form were saved as it is. */
export function mistakesIn(form: Form, site: SavedSite, zone: string): Mistake[] {
  const message = whyNotEditable(form);
  if (message) return [{ severity: 'error', message, path: '', label: '' }];
  const draft = draftOf(form, site, zone);
  const stored = storedCopy(form, site);
  const others = site.contentFiles.filter((each) => each !== stored && !isSamePage(each, draft));
  const context = checkContextFrom([draft, ...others], filesFor(form, site));
  return [...draft.problems, ...checkFile(draft, context)]
    .filter(({ message }) => !message.includes(uploading))
    .map((problem) => ({
      ...problem,
      message: inFormWords(problem.message),
      ...placeOf(problem, draft),
    }));
}
