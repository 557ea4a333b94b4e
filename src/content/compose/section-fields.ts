import type { z } from 'zod';
import { describeFile } from '../files';
import { composePicture, type PictureView } from '../images/picture';
import type { Prose } from '../markdown/finish';
import { describeField, type FieldSpec, type SpecOf } from '../schema/describe';
import { anySection, type Section, type sectionTypes } from '../schema/sections';
import { resolveRecord, type SiteContext } from './site-context';

/** What a component gets in place of the string that was written. */
interface Composed {
  markdown: Prose;
  image: PictureView;
  file: { src: string; facts: string[] };
}

type Shown<Schema> = Schema extends { holds: infer Kind extends keyof Composed }
  ? Composed[Kind]
  : Schema extends z.ZodOptional<infer Inner>
    ? Shown<Inner>
    : Schema extends z.ZodArray<infer Item>
      ? Shown<Item>[]
      : Schema extends { shape: infer Shape }
        ? ShownGroup<z.infer<Schema>, Shape>
        : z.infer<Schema>;

type ShownGroup<Written, Shape> = { [Name in keyof Written]: Shown<Shape[Name & keyof Shape]> };

export type ShownSection = Shown<(typeof sectionTypes)[number]>;

type Fields = Record<string, unknown>;

const { variants } = describeField(anySection) as SpecOf<'variants'>;

/** A section's own fields, each composed as its schema says. An image takes the `alt` beside it. */
export function composeFields(
  section: Section,
  siteContext: SiteContext,
  prose: (markdown: string) => Prose,
): ShownSection {
  function show(spec: FieldSpec | undefined, written: unknown, filled: unknown, alt = ''): unknown {
    if (!spec || written === undefined) return filled;
    // Markdown is parsed as written: its shared values go in afterwards, as text.
    if (spec.kind === 'markdown') return prose(written as string);
    if (spec.kind === 'image') return composePicture(filled as string, alt, siteContext.images);
    if (spec.kind === 'file')
      return { src: filled, facts: describeFile(filled as string, siteContext) };
    if (spec.kind === 'list') {
      const items = written as unknown[];
      return (filled as unknown[]).map((item, index) => show(spec.item, items[index], item));
    }
    if (spec.kind !== 'group') return filled;
    const group = filled as Fields & { alt?: string };
    return Object.fromEntries(
      Object.entries(group).map(([name, value]) => [
        name,
        show(spec.fields[name], (written as Fields)[name], value, group.alt),
      ]),
    );
  }
  const filled = resolveRecord(section, siteContext.values);
  return show(variants[section.type], section, filled) as ShownSection;
}
