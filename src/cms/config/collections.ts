import { folders, slugOf } from '../../content/read/identify';
import type { Collection, Field } from '../decap';
import { fixedFiles, folderOf, identityOf, specOf } from '../files';
import { formatName } from '../format';
import { fieldOf, fieldsOf } from './fields';

const body = fieldOf('body', {
  kind: 'markdown',
  label: 'Body',
  required: false,
  hint: 'Comes after the sections.',
});

const inWords = (name: string): string =>
  name.replace(/[/-]/g, ' ').replace(/^./, (first) => first.toUpperCase());

function fieldsFor(file: string): Field[] {
  const { kind, route } = identityOf(file);
  return [...fieldsOf(specOf(kind)), ...(route ? [body] : [])];
}

function labelOf(file: string): string {
  const { kind, route } = identityOf(file);
  const name = file.replace(/^.*\/|\.md$/g, '');
  return route && /\D/.test(name) ? inWords(name) : specOf(kind).label;
}

/** Decap can neither add to nor delete from a collection of named files. */
function namedFiles(label: string, files: string[], root: string): Collection {
  return {
    name: slugOf(label),
    label,
    files: files.map((file) => ({
      name: slugOf(file.replace(/\.md$/, '')),
      label: labelOf(file),
      file: root + file,
      fields: fieldsFor(file),
    })),
  };
}

/** The name that a page has until it is saved. */
export const unsavedFile = (folder: string): string => `${folder}/new.md`;

const hasFixedFiles = (folder: string): boolean =>
  fixedFiles.some((file) => folderOf(file) === folder);

function folderCollection(folder: string, root: string): Collection {
  const { label } = specOf(identityOf(unsavedFile(folder)).kind);
  return {
    name: slugOf(folder),
    label: hasFixedFiles(folder) ? `Other ${label.toLowerCase()}s` : inWords(folder),
    label_singular: label,
    folder: root + folder,
    create: true,
    sortable_fields: ['title'],
    fields: fieldsFor(unsavedFile(folder)),
  };
}

/** Everything in content/, from the reader's own tables. */
export function collectionsAt(root: string): Collection[] {
  const isPage = (file: string): boolean => identityOf(file).route !== '';
  const open = [...folders.keys()].toSorted((a, b) => +hasFixedFiles(a) - +hasFixedFiles(b));
  return [
    namedFiles('Main pages', fixedFiles.filter(isPage), root),
    ...open.map((folder) => folderCollection(folder, root)),
    namedFiles(
      'Settings',
      fixedFiles.filter((file) => !isPage(file)),
      root,
    ),
  ].map((collection) => ({ ...collection, format: formatName }));
}
