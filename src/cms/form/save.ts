import type { Problem } from '../../content/problem';
import { kindNamed } from '../../engine/kinds';
import { readEntry, type ContentFile } from '../../engine/read/entry';
import { identify } from '../../engine/read/identify';
import type { Editor, Form } from '../editor';
import { englishOf, identityOf, isSamePage, titleOf } from '../files';
import { sourceOf, writePage, writeSentences } from '../format';
import { refusal } from '../internals';
import { addedErrors } from '../site/errors';
import type { SavedSite } from '../site/saved';
import { filesFor, mediaIn, recordIn, storedCopy } from './draft';
import { inFormWords, placeOf, whyNotEditable } from './mistakes';
import { uploadFaults } from './uploads';

function refuse(messages: (string | undefined | false)[]): void {
  const all = messages.filter(Boolean);
  const more = all.length > 4 ? [`And ${all.length - 4} more.`] : [];
  if (all.length > 0) throw refusal(['Mend this first:', ...all.slice(0, 4), ...more].join('\n\n'));
}

function inWords(
  problem: Problem,
  own: ContentFile,
  { contentFiles }: Pick<SavedSite, 'contentFiles'>,
): string {
  const page = contentFiles.find(({ file }) => file === problem.file);
  if (page && page !== own && problem.message.includes(`still the address of ${own.file}`)) {
    return `${own.route} leads to “${titleOf(page)}”. Change the title here, or take the address out of that page’s Old addresses.`;
  }
  const place = [
    page && page !== own && `In “${titleOf(page)}”`,
    page && placeOf(problem, page).label,
  ];
  return [place.filter(Boolean).join(', '), inFormWords(problem.message)]
    .filter(Boolean)
    .join(': ');
}

function textOf(form: Form, site: SavedSite, zone: string): string {
  const { file, values } = form;
  if (!identityOf(file).language) return writePage(file, recordIn(form, site, zone), values, zone);
  const english = englishOf(file, site.contentFiles);
  if (!english || (values._english && values._english !== english.file)) {
    throw refusal('No English page has this folder and name. Choose the page under Sentences.');
  }
  return writeSentences(file, values, english);
}

/** Sveltia warns of a colleague's commit, but not of a change on disk or under a recovery copy. */
function askBeforeReplacing(form: Form, stored: string | undefined, editor: Editor): void {
  const isOnDisk = 'diskUrl' in editor.destination;
  const isStale = isOnDisk
    ? stored?.trim() !== sourceOf(form.values)
    : !editor.sources.has(form.values._source);
  if (
    form.isNew ||
    !isStale ||
    confirm('This page has changed since you began. Replace that change with your words?')
  )
    return;
  throw refusal('Nothing was saved. To see the other change, open this page in a new tab.');
}

/** Only what could break because of this file. Settings, and pages that others read, reach everywhere. */
function mayDependOn(pages: ContentFile[], { texts }: SavedSite): (each: ContentFile) => boolean {
  const routes = pages.flatMap(
    ({ route, data }) => [route, data?.oldAddresses ?? []].flat() as string[],
  );
  const tags = pages.some(({ data }) => data?.tags) ? ['/tag/'] : [];
  const lists = pages.flatMap(({ kind = '' }) => kindNamed(kind).listedOn?.name ?? []);
  const wanted = [...routes, ...tags];
  return (each) =>
    pages.includes(each) ||
    lists.includes(each.kind ?? '') ||
    !each.kind ||
    !kindNamed(each.kind).listedOn ||
    wanted.some((route) => texts.get(each.file)?.includes(route));
}

/** The file that a form is saved as. Throws, in the writer's words, if that would stop the build. */
export async function checkedText(form: Form, editor: Editor): Promise<string> {
  const site = await editor.saved
    .read()
    .catch((error: Error) => Promise.reject(refusal(error.message)));
  refuse([whyNotEditable(form), ...(await uploadFaults(editor.typed ?? {}))]);
  const text = textOf(form, site, editor.zone);
  const page = readEntry(form.file, text);
  const stored = storedCopy(form, site);
  const others = site.contentFiles.filter(
    (each) => each !== stored && !(each.isAllDefaults && isSamePage(each, page)),
  );
  const twin = others.find((each) => isSamePage(each, page));
  refuse([twin && inFormWords(`“${titleOf(twin)}” already has this address. Rename this file.`)]);

  // An upload had the browser's own address until now, so it is an address that was not typed.
  const typed = JSON.stringify(editor.typed ?? {});
  const uploads = mediaIn(page).filter((address) => !typed.includes(address));
  refuse(
    uploads
      .map((address) => identify(address.slice(1)))
      .map((upload) => upload.role === 'unknown' && upload.message),
  );

  const after = { contentFiles: [page, ...others], files: [...filesFor(form, site), ...uploads] };
  const before = {
    ...site,
    contentFiles: site.contentFiles.filter((each) => each !== stored || each.entry),
  };
  const errors = addedErrors(before, after, mayDependOn([page, ...(stored ? [stored] : [])], site));
  refuse(errors.map((problem) => inWords(problem, page, after)));
  askBeforeReplacing(form, stored && site.texts.get(stored.file), editor);
  return text;
}

/** Where deletions are reviewed, one that would stop the build is not published. */
export async function checkDeletion({ file }: Form, { saved }: Editor): Promise<void> {
  const site = await saved.read();
  const page = site.contentFiles.find((each) => each.file === file);
  const after = { ...site, contentFiles: site.contentFiles.filter((each) => each !== page) };
  if (page) refuse(addedErrors(site, after).map((problem) => inWords(problem, page, after)));
}
