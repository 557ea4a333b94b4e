import type { z } from 'zod';
import { group, line } from './fields';
import { head, layout } from './pages';

type Group<Shape extends z.ZodRawShape> = ReturnType<typeof group<Shape>>;

interface ListKind<Name, Words extends z.ZodRawShape> {
  name: Name;
  schema: Group<
    typeof head & typeof layout & { tool: Group<Record<'heading' | 'draft', z.ZodString> & Words> }
  >;
  location: { file: string; route: string };
  shared: true;
  waitsForEntries: true;
}

/** Defines a list's page, content/lists/<name>.md, which also holds its entries' labels. */
export const listKind = <Name extends string, Words extends z.ZodRawShape>(
  name: Name,
  label: string,
  route: string,
  words: Words,
): ListKind<Name, Words> => ({
  name,
  schema: group(label, {
    ...head,
    tool: group('Words of the list and its pages', {
      heading: line('Above the list'),
      draft: line('Mark on a draft'),
      ...words,
    }),
    ...layout,
  }),
  location: { file: `lists${route}`, route },
  shared: true,
  waitsForEntries: true,
});
