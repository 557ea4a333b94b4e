import type { Field } from '@sveltia/cms';
import type { FieldSpec, SpecOf } from '../../content/schema/describe';
import { isFixedPage } from '../../engine/kinds';
import { fieldSpecsOf, fixedFiles, identityOf } from '../files';
import { hasTime } from '../format/values';

/** The names of the editor's own field types. */
export const widgets = { notes: 'site-notes', picker: 'site-picker', sentences: 'site-sentences' };

export type Choices = 'links' | 'services' | 'people' | 'lists' | 'pages' | 'forms';

/** Text fields that are picked from a list, by their name. Any other link is picked from all. */
const choicesByName: Record<string, Choices> = {
  author: 'people',
  authors: 'people',
  services: 'services',
  parent: 'services',
  from: 'lists',
  retiredTo: 'pages',
  then: 'pages',
  form: 'forms',
};

/** Sveltia checks these against its own schema as it starts. */
type Options = Record<string, unknown>;

/** A folded item shows its first words. */
function summaryOf({ fields }: SpecOf<'group'>): Options {
  const lines = Object.keys(fields).filter((name) =>
    /^(line|literal|text)$/.test(fields[name]?.kind ?? ''),
  );
  const name =
    ['heading', 'title', 'label', 'name'].find((each) => lines.includes(each)) ?? lines[0];
  return name ? { summary: `{{fields.${name}}}` } : {};
}

function listOf(name: string, { item, label }: SpecOf<'list'>): Options {
  const list = { widget: 'list', label_singular: item.label } as const;
  if (item.kind === 'choice') return { widget: 'select', multiple: true, options: item.options };
  if (item.kind === 'group') {
    return { ...list, collapsed: true, ...summaryOf(item), fields: fieldsOf(item.fields) };
  }
  if (item.kind === 'variants') {
    const types = Object.entries(item.variants).map(([type, variant]) => ({
      name: type,
      label: [variant.label, variant.hint].filter(Boolean).join('\n'),
      widget: 'object' as const,
      ...summaryOf(variant),
      fields: fieldsOf(variant.fields),
    }));
    return { ...list, collapsed: true, typeKey: item.key, types };
  }
  const field = {
    ...fieldOf(name, item),
    name: 'item',
    label: item.label || label,
    required: false,
  };
  return field.widget === 'string' ? list : { ...list, field };
}

function widgetOf(name: string, spec: FieldSpec, parent: string): Options {
  switch (spec.kind) {
    case 'list':
      return listOf(name, spec);
    case 'group':
      return {
        widget: 'object',
        collapsed: 'auto',
        ...summaryOf(spec),
        fields: fieldsOf(spec.fields, name),
      };
    case 'choice':
      return { widget: 'select', options: spec.options };
    case 'flag':
      return { widget: 'boolean', required: false, default: spec.isUsuallyOn ?? false };
    case 'count':
      return { widget: 'number', min: spec.min, max: spec.max };
    case 'day':
      return { widget: 'datetime', type: 'date', max: '9999-12-31' };
    case 'moment':
      return { widget: 'datetime', format: 'YYYY-MM-DDTHH:mm', max: '9999-12-31T23:59' };
    case 'markdown':
      return { widget: 'richtext' };
    case 'image':
      return { widget: 'image', choose_url: false };
    case 'file':
      return {
        widget: 'file',
        choose_url: false,
        media_folder: '/content/files',
        public_folder: '/files',
      };
    case 'font':
      return {
        widget: 'file',
        choose_url: false,
        accept: '.ttf,.otf,.woff,.woff2',
        media_folder: '/content/fonts',
        public_folder: '/fonts',
      };
    case 'text':
      return { widget: 'text', use_emoji_autocomplete: false };
    default: {
      if (parent === 'colors') return { widget: 'color', allowInput: true };
      const choices = choicesByName[name] ?? (spec.kind === 'link' && 'links');
      return choices
        ? { widget: widgets.picker, choices }
        : { widget: 'string', use_emoji_autocomplete: false };
    }
  }
}

function fieldOf(name: string, spec: FieldSpec, parent = ''): Field {
  const { label, hint, required } = spec;
  return { name, label, required, ...(hint && { hint }), ...widgetOf(name, spec, parent) };
}

const fieldsOf = (specs: Record<string, FieldSpec>, parent?: string): Field[] =>
  Object.entries(specs).map(([name, spec]) => fieldOf(name, spec, parent));

/** Seldom changed, so they come after the words of the page. */
const last = ['seoTitle', 'shareImage', 'noindex', 'keywords', 'oldAddresses', 'retiredTo'];

/** The body comes after the sections or any other Markdown, and in a post straight after its date. */
function inFormOrder({
  body,
  ...frontmatter
}: Record<string, FieldSpec>): Record<string, FieldSpec> {
  const fields = Object.entries(frontmatter).toSorted(
    ([a], [b]) => last.indexOf(a) - last.indexOf(b),
  );
  const before = fields.findLastIndex(
    ([name, { kind, required }]) => name === 'sections' || kind === 'markdown' || required,
  );
  return Object.fromEntries(body ? fields.toSpliced(before + 1, 0, ['body', body]) : fields);
}

/** Heads every form. It is told the file, which a form that was never saved does not know. */
export const notesOn = (file: string): Field => ({
  name: '_notes',
  label: 'This page',
  widget: widgets.notes,
  required: false,
  file,
});

export function fieldsFor(file: string, zone: string): Field[] {
  const refused: Record<string, boolean> = {
    retiredTo: fixedFiles.includes(file),
    draft: isFixedPage(identityOf(file)),
  };
  const fields = fieldsOf(inFormOrder(fieldSpecsOf(file))).filter(({ name }) => !refused[name]);
  const moment = {
    label: 'Date and time',
    type: 'datetime-local',
    max: '9999-12-31T23:59',
    input_timezone: zone,
  };
  const hint = 'A later moment than now holds the page back until then.';
  const shown = hasTime(file)
    ? fields
        .filter(({ name }) => name !== 'time')
        .map((field) =>
          field.name === 'date'
            ? ({ ...field, ...moment, hint, default: '{{now}}' } as Field)
            : field,
        )
    : fields;
  return [notesOn(file), ...shown];
}
