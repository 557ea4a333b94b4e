import type { CollectionFile, EntryCollection, Field, FileCollection } from '@sveltia/cms';
import { nameInEnglish } from '../../content/language/language';
import { describeField, type SpecOf } from '../../content/schema/describe';
import { folders, isWaitingList, specOf } from '../../engine/kinds';
import { translationSchema } from '../../engine/translation/schema';
import { slugOf } from '../../lib/slug';
import { fixedFiles, identityOf, inWords, isSamePage, root } from '../files';
import { readValues } from '../format';
import type { EditorSettings } from '../settings';
import { fieldsFor, notesOn, widgets } from './fields';

// A draft's branch is named after its collection, so these names must not change.

/** Sveltia does not tell a format which file it reads, so each form has a format of its own. */
export const formatOf = (file: string): string => `${slugOf(file)}-frontmatter`;

/** The name that a page has until it is saved. */
const unsavedIn = (folder: string): string => `${folder}/new.md`;

const lists: Record<string, [icon: string, description: string]> = {
  pages: ['draft', 'Any other page, such as one for a campaign.'],
  legal: ['gavel', 'Legal pages besides Privacy and Terms, which are under Main pages.'],
  services: ['shield', 'Each has a page, and joins the home page, the overview and the footer.'],
  industries: ['domain', 'Each has a page, and joins the overview.'],
  blog: ['article', 'A post with a later date than now waits until then.'],
  'case-studies': ['cases', 'What was done for a client, and what came of it.'],
  advisories: ['bug_report', 'Vulnerabilities that the firm has found and disclosed.'],
  events: ['event', 'Webinars, briefings and talks. Each moves to the past events when it ends.'],
  forms: ['list_alt', 'A Form section shows one on any page. The contact form is under Settings.'],
  people: ['group', 'The team. A post links to its author’s page.'],
  careers: ['work', 'Vacancies, each open until its closing date.'],
};

function namedFile(file: string, zone: string): CollectionFile {
  const { kind, route } = identityOf(file);
  const name = file.replace(/\.\w+$/, '');
  // A list such as /team has no file until it is saved, and starts from its defaults.
  const usual = isWaitingList({ kind }) ? readValues(file, '---\n---', zone) : {};
  return {
    name: slugOf(name),
    label: route && /[^\d/]$/.test(name) ? inWords(name.replace(/^.*\//, '')) : specOf(kind).label,
    file: root + file,
    format: formatOf(file),
    ...(route && { preview_path: route }),
    fields: fieldsFor(file, zone).map((field) =>
      usual[field.name] ? ({ ...field, default: usual[field.name] } as Field) : field,
    ),
  };
}

/** Nothing can be added to these, or deleted. */
const namedFiles = (
  label: string,
  icon: string,
  files: string[],
  zone: string,
): FileCollection[] =>
  files.length > 0
    ? [{ name: slugOf(label), label, icon, files: files.map((file) => namedFile(file, zone)) }]
    : [];

function folderCollection(folder: string, base: string | undefined, zone: string): EntryCollection {
  const file = unsavedIn(folder);
  const { label, fields } = specOf(identityOf(file).kind);
  const [icon, description] = lists[folder] ?? [];
  const title = fields.title ? 'title' : 'heading';
  const first = ['date', 'starts', 'order'].find((name) => fields[name]) ?? title;
  const hasFixedFiles = fixedFiles.some((each) => each.startsWith(`${folder}/`));
  return {
    name: slugOf(folder),
    label: hasFixedFiles ? `Other ${label.toLowerCase()}s` : inWords(folder),
    label_singular: label,
    ...(icon && { icon, description }),
    folder: root + folder,
    format: formatOf(file),
    ...(base === undefined
      ? // Pages and other systems know a form by its name, so that cannot change.
        {
          slug: {
            template: `{{${title}}}`,
            editable: ['create'],
            hint: 'A short name, such as paper.',
          },
        }
      : {
          preview_path: `${base}/{{slug}}`,
          slug: {
            template: '{{title}}',
            hint: 'The last part of the address. An old one redirects.',
          },
        }),
    summary: `{{${title}}} {{_status}}`,
    sortable_fields: {
      fields: [...new Set([first, title])],
      default: {
        field: first,
        direction: /order|title|heading/.test(first) ? 'ascending' : 'descending',
      },
    },
    thumbnail: false,
    // The main pages share this folder, and must not be offered for deletion here.
    filter: { field: '_listed', value: true },
    fields: [
      ...fieldsFor(file, zone),
      { name: '_status', widget: 'hidden', default: '' },
      { name: '_listed', widget: 'hidden', default: true },
    ],
  };
}

const status = (describeField(translationSchema) as SpecOf<'group'>).fields
  .translation as SpecOf<'choice'>;

export const languageCollectionName = (code: string): string => slugOf(nameInEnglish({ code }));

function languageCollection(code: string): EntryCollection {
  const file = `${code}/${unsavedIn('pages')}`;
  const { label, hint, options } = status;
  return {
    name: languageCollectionName(code),
    label: nameInEnglish({ code }),
    label_singular: 'Translation',
    icon: 'translate',
    description: 'The settings are here, and the pages are in its folders.',
    folder: root + code,
    format: formatOf(file),
    nested: { depth: 2, subfolders: false },
    meta: { path: {} },
    slug: { template: '{{title}}', editable: ['create'] },
    duplicate: false,
    sortable_fields: ['title'],
    fields: [
      notesOn(file),
      { name: 'title', widget: 'hidden' },
      { name: '_english', widget: 'hidden' },
      { name: 'sentences', label: 'Sentences', widget: widgets.sentences, required: false, file },
      { name: 'translation', label, hint, widget: 'select', options, default: 'unreviewed' },
    ],
  };
}

export type Collection = EntryCollection | FileCollection;

/** Everything in content/, from the reader's own tables. */
export function collectionsOf({ zone, languages, oddFiles }: EditorSettings): Collection[] {
  const asSaved = (file: string): string =>
    oddFiles.find((odd) => isSamePage(identityOf(odd), identityOf(file))) ?? file;
  const fixed = fixedFiles.map(asSaved);
  const order = (folder: string): number => Object.keys(lists).indexOf(folder) >>> 0;
  return [
    ...namedFiles(
      'Main pages',
      'home',
      fixed.filter((file) => identityOf(file).route),
      zone,
    ),
    ...[...folders]
      .sort(([a], [b]) => order(a) - order(b))
      .map(([folder, { base }]) => folderCollection(folder, base, zone)),
    ...namedFiles(
      'Other files',
      'folder',
      oddFiles.filter((file) => !fixed.includes(file)),
      zone,
    ),
    ...namedFiles(
      'Settings',
      'settings',
      fixed.filter((file) => !identityOf(file).route),
      zone,
    ),
    ...languages.map(languageCollection),
  ];
}
