import { nameInEnglish } from '../../content/language/language';
import { folders } from '../../engine/kinds';
import { slugOf } from '../../lib/slug';
import type { Collection } from '../decap';
import { fixedFiles, folderOf, identityOf, inWords, originalOf, plainName, specOf } from '../files';
import { formatName } from '../format';
import { addressField } from '../screen/address-field';
import type { Translatable } from '../settings';
import { fieldsFor } from './fields';
import { byAddress, listingOf, noteOn } from './listing';
import { inSidebarOrder } from './sidebar';

function labelOf(file: string): string {
  const { route, language } = identityOf(file);
  const name = file.replace(/^.*\/|\.md$/g, '');
  const { label } = specOf(language ? originalOf(file) : file);
  if (!route || !/\D/.test(name)) return label;
  // A language has one list, for the files of every folder.
  return language && !fixedFiles.includes(originalOf(file))
    ? `${label}: ${inWords(name)}`
    : inWords(name);
}

/** Decap can neither add to nor delete from a collection of named files. */
function namedFiles(label: string, files: string[], root: string): Collection {
  return {
    name: slugOf(label),
    label,
    files: files.map((file) => ({
      name: slugOf(file.replace(/\.md$/, '')),
      label: labelOf(file),
      description: noteOn(file),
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
  const { label } = specOf(unsavedFile(folder));
  return {
    name: slugOf(folder),
    label: hasFixedFiles(folder) ? `Other ${label.toLowerCase()}s` : inWords(folder),
    label_singular: label,
    folder: root + folder,
    create: true,
    identifier_field: 'title',
    ...listingOf(unsavedFile(folder)),
    fields: [addressField, ...fieldsFor(unsavedFile(folder))],
  };
}

/** Everything in content/, from the reader's own tables. */
export function collectionsAt(
  root: string,
  { languages, files }: Translatable = { languages: [], files: [] },
): Collection[] {
  const isPage = (file: string): boolean => identityOf(file).route !== '';
  return inSidebarOrder([
    namedFiles('Main pages', fixedFiles.filter(isPage), root),
    ...[...folders.keys()].map((folder) => folderCollection(folder, root)),
    namedFiles(
      'Settings',
      fixedFiles.filter((file) => !isPage(file)),
      root,
    ),
    ...languages.map((code) =>
      namedFiles(
        nameInEnglish({ code }),
        files.toSorted(byAddress).map((file) => `${code}/${plainName(file)}`),
        root,
      ),
    ),
  ]).map((collection) => ({ ...collection, format: formatName }));
}
