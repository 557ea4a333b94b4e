import { isData } from '../lib/records';

export const formsFolder = 'forms';

/** A form as a section shows it. `data` is for the form's own component. */
export interface ShownForm<Data = unknown> {
  heading: string;
  englishHeading?: string;
  intro?: string;
  /** The type and size of the file that it sends. */
  gift?: { facts: string[]; note: string };
  data: Data;
}

export type FormsOnPage = (name: string) => ShownForm | undefined;

/** The forms that a page names, in its sections or as an article does. Its fields may be unchecked. */
export function formsNamedIn(
  fields: Record<string, unknown> = {},
): { name: string; path: (string | number)[] }[] {
  const sections: unknown[] = Array.isArray(fields.sections) ? fields.sections : [];
  return [
    ...sections.map((each, at) => ({ name: isData(each) && each.form, path: ['sections', at] })),
    { name: fields.form, path: [] },
  ].flatMap(({ name, path }) =>
    typeof name === 'string' ? { name, path: [...path, 'form'] } : [],
  );
}
