import { decoded } from '../../content/links';
import { oldAddressesOf } from '../../content/old-addresses';
import { readEntry, type ContentFile } from '../../engine/read/entry';
import { writeEntry } from '../../engine/read/write';
import { referencesIn } from '../../engine/references';
import { mapStrings, type Data } from '../../lib/records';
import { slugOf } from '../../lib/slug';
import type { Form } from '../editor';
import { openedAs, recordOf, sourceOf } from '../format';
import type { SavedSite } from '../site/saved';

/** Stands for the browser's own address of an upload, until it is saved. */
export const uploading = '/images/uploading/';

/** The form's record. A copy of a page does not take over the addresses that lead to the first. */
export function recordIn({ file, values, isNew }: Form, site: SavedSite, zone: string): Data {
  const record = recordOf(file, values, zone);
  if (!isNew || !record.oldAddresses) return record;
  const taken = site.contentFiles.flatMap(({ entry }) => (entry ? oldAddressesOf(entry) : []));
  const free = (record.oldAddresses as string[]).filter((address) => !taken.includes(address));
  return { ...record, oldAddresses: free.length > 0 ? free : undefined };
}

/** The form as a file, finished or not. */
export function draftOf(form: Form, site: SavedSite, zone: string): ContentFile {
  const { body = '', ...fields } = mapStrings(recordIn(form, site, zone), (text) =>
    text.replace(/blob:https?:\/\/[^/]+\/(?=[\da-f-]{36})/g, uploading),
  );
  return readEntry(form.file, writeEntry(fields, body as string), { isWhole: true });
}

/** The site's pictures and downloads. A page under review has those of its own branch too. */
export function filesFor({ file, values }: Form, site: SavedSite): string[] {
  if (site.texts.get(file)?.trim() === sourceOf(values)) return site.files;
  return [...site.files, ...mediaIn(openedAs(file, values))];
}

export const mediaIn = (page: ContentFile): string[] =>
  referencesIn(page).flatMap(({ text }) => (/^\/(images|files)\//.test(text) ? decoded(text) : []));

/** The page's saved copy. It has another name while a rename is unsaved, or under review. */
export function storedCopy(
  { file, values, isNew }: Form,
  { contentFiles }: SavedSite,
): ContentFile | undefined {
  const renamedFrom = values.aliases?.at(-1)?.replace(/[^/]*$/, slugOf);
  const { entry } = openedAs(file, values);
  const routes = [renamedFrom, ...(entry ? oldAddressesOf(entry) : [])];
  const own = renamedFrom ? undefined : contentFiles.find((each) => each.file === file);
  return isNew ? undefined : (own ?? contentFiles.find(({ route }) => routes.includes(route)));
}
