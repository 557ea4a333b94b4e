import { decode } from '../../engine/read/decode';
import { slugOf } from '../../lib/slug';
import { fixedFiles, folderOf, identityOf } from '../files';
import { format } from '../format';
import { translationsOf, withChanges, type Page, type Site } from './content';
import { refuseNewErrors } from './guard';
import { relinker } from './links';
import { Refusal } from './refusal';
import type { StoredFile } from './repository';
import { textToEdit, textToStore } from './text';
import type { Workspace } from './workspace';

export interface Renaming {
  /** The page's new name. */
  file: string;
  /** The other files whose links were changed. */
  mended: string[];
}

const stored = (file: string, text: string): StoredFile => ({
  file,
  bytes: new TextEncoder().encode(text),
});

function newName(page: Page, typed: string, site: Site): string {
  const slug = slugOf(typed.replace(/\/+$/, '').replace(/^.*\//, ''));
  if (!slug) throw new Refusal('Put a letter or a digit in the address.');
  const file = `${folderOf(page.name)}/${slug}.md`;
  if (site.find(file) || fixedFiles.includes(file)) {
    throw new Refusal(`A page already has the address ${identityOf(file).route}. Choose another.`);
  }
  return file;
}

/** Gives a page and its translations a new address, and leaves the old one as a redirect. */
export async function rename(
  form: { collection: string; slug: string; path: string },
  typed: string,
  { repository, store, root, otherFiles }: Workspace,
): Promise<Renaming> {
  const [site, draft] = await Promise.all([
    store.snapshot(),
    repository.draft(form.collection, form.slug),
  ]);
  const page = site.find(form.path.slice(root.length));
  if (!page || draft) throw new Refusal('Publish this page first.');
  const file = newName(page, typed, site);
  const [from, to] = [page.contentFile.route, identityOf(file).route];
  const relink = relinker(from, to, site.contentFiles);

  const data = format.fromFile(relink(textToEdit(page.file, page.bytes)));
  // A page may be going back to an address that it once had.
  const earlier = [data.oldAddresses ?? []].flat().filter((address) => address !== to);
  const edited = format.toFile({ ...data, oldAddresses: [...earlier, from] });

  const relinked = ({ file: name, bytes, contentFile }: Page): StoredFile | undefined => {
    const text = contentFile.data ? decode(bytes).text : '';
    return relink(text) === text ? undefined : stored(name, relink(text));
  };
  const translations = translationsOf(page, site);
  const mended = site.pages
    .filter((each) => each !== page && !translations.includes(each))
    .flatMap((each) => relinked(each) ?? []);
  const written = [
    stored(file, textToStore(file, edited, page.bytes)),
    ...translations.map((each) => ({
      file: `${each.contentFile.language}/${file}`,
      bytes: (relinked(each) ?? each).bytes,
    })),
    ...mended,
  ];
  const removed = [page, ...translations].map((each) => each.file);

  refuseNewErrors('', site, withChanges(site, written, removed), otherFiles);
  await repository.commit(written, removed, `Rename ${page.file} to ${file}`);
  return { file, mended: mended.map((each) => each.file) };
}
