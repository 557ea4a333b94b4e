import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkContextOf } from '../check';
import { checkFile } from '../check/file';
import { counted } from '../content/wording';
import { readEntry } from '../engine/read/entry';
import { loadContent } from '../engine/read/load';
import { tagRoute } from '../features/blog/list-pages';
import { Failure } from '../lib/failure';
import { groupBy } from '../lib/group-by';
import { rewriteFile } from '../lib/replace-file';
import { convert, type Conversion, type Converted } from './convert';
import { readExport, typeOf, type Export, type Item } from './export';
import { Media, type MediaOptions } from './media';
import { formatNotes, type Noted } from './notes';
import { OldSite } from './old-site';
import { placesFor, type Place } from './places';
import { addRedirects, ruledIn, rulesFor } from './redirects';
import { tagReaderFor } from './tags';

export interface ImportOptions extends MediaOptions {
  /** Called after each post or page, with its pictures. It may throw to stop the import. */
  onProgress?: (done: number, total: number) => void;
}

// Enough to keep downloads going, and gentle on the old site.
const atOnce = 4;

const isWanted = (item: Item): boolean =>
  /^(post|page)$/.test(typeOf(item)) &&
  !/^(trash|auto-draft)$/.test(item.fields['wp:status'] ?? '');

function notBrought({ items, comments }: Export): Noted[] {
  const others = groupBy(
    items.filter((item) => !isWanted(item) && typeOf(item) !== 'attachment'),
    (item) => (/^(post|page)$/.test(typeOf(item)) ? 'in the bin' : `of the type ${typeOf(item)}`),
  );
  const lines = [...others].map(([what, { length }]) => `${counted(length, 'item')} ${what}`);
  if (comments > 0) lines.push(counted(comments, 'comment'));
  if (items.some((item) => typeOf(item) === 'attachment'))
    lines.push('any upload that no post or page uses');
  return lines.map((line) => ['leftOut', line]);
}

/** The first error that the check would find in each converted file. */
function errorsIn(converted: Map<Place, Converted>, directory: string): Map<Place, string> {
  const { contentFiles, images, files } = loadContent(directory);
  const arriving = [...converted].map(
    ([place, { text }]) => [place, readEntry(place.file, text)] as const,
  );
  const all = [...contentFiles, ...arriving.map(([, contentFile]) => contentFile)];
  const context = { ...checkContextOf(directory, all, [...images, ...files]), errorsOnly: true };
  return new Map(
    arriving.flatMap(([place, contentFile]) => {
      const error = [...contentFile.problems, ...checkFile(contentFile, context)].find(
        ({ warning }) => !warning,
      );
      return error ? [[place, error.message] as const] : [];
    }),
  );
}

/** Converts until the check accepts all that is left. What it still refuses is set aside. */
async function convertAll(
  wanted: Place[],
  conversion: Conversion,
  { directory, onProgress }: ImportOptions,
) {
  const [accepted, setAside] = [new Map<Place, Converted>(), new Map<Place, Converted>()];
  const refusedOnce = new Set<Place>();
  for (let due = wanted; due.length > 0;) {
    const queue = due.values();
    const work = async (): Promise<void> => {
      for (const place of queue) {
        accepted.set(place, await convert(place, conversion, !refusedOnce.has(place)));
        onProgress?.(accepted.size + setAside.size, wanted.length);
      }
    };
    await Promise.all(Array.from({ length: atOnce }, work));

    const again = new Set<Place>();
    for (const [place, message] of errorsIn(accepted, directory)) {
      if (!refusedOnce.has(place)) {
        refusedOnce.add(place);
        again.add(place);
        continue;
      }
      const { text = '', notes = [] } = accepted.get(place) ?? {};
      setAside.set(place, { text, notes: [...notes, ['setAside', message, `${place.file}.orig`]] });
      accepted.delete(place);
      conversion.places.delete(place.item);
      for (const [other, { text }] of accepted) if (text.includes(place.route)) again.add(other);
    }
    due = [...again].filter((place) => accepted.has(place));
  }
  return { accepted, setAside };
}

/** Brings a WordPress export into the content folder, and says what needs a person. */
export async function importWordPress(path: string, options: ImportOptions): Promise<string> {
  const { directory, uploads } = options;
  if (uploads && !statSync(uploads, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Failure(`${uploads} is not a folder. Give --uploads a copy of wp-content/uploads.`);
  }
  if (!existsSync(join(directory, 'site.md')))
    throw new Failure(`${directory} is not a content folder.`);
  const exported = await readExport(path);
  const { contentFiles, entries, images, files } = loadContent(directory);
  const context = checkContextOf(directory, contentFiles, [...images, ...files]);
  const old = new OldSite(exported);
  const ruled = ruledIn(directory);
  const all = placesFor(exported.items.filter(isWanted), { old, context, ruled }, directory);
  const wanted = all.filter(({ isThere }) => !isThere);
  const earlier =
    all.length > wanted.length ? ` ${all.length - wanted.length} had been imported before.` : '';
  if (wanted.length === 0) return `Nothing new to import.${earlier}`;

  const tagsOf = tagReaderFor(entries);
  const published = wanted.filter(({ item, whyDraft }) => !whyDraft && typeOf(item) === 'post');
  const conversion = {
    ...{ old, context, ruled, tagsOf, authors: exported.authors, media: new Media(old, options) },
    places: new Map(all.filter(({ route }) => route).map((place) => [place.item, place])),
    archives: new Map(
      published
        .flatMap(({ item }) => tagsOf(item))
        .map(({ archive, name }) => [archive, tagRoute(name)]),
    ),
  };
  const { accepted, setAside } = await convertAll(wanted, conversion, options);

  for (const [converted, suffix] of [
    [accepted, ''],
    [setAside, '.orig'],
  ] as const) {
    for (const [{ file }, { text }] of converted) {
      mkdirSync(dirname(join(directory, file)), { recursive: true });
      rewriteFile(join(directory, file + suffix), text);
    }
  }
  const notes = [
    ...wanted.flatMap((place) => (accepted.get(place) ?? setAside.get(place))?.notes ?? []),
    ...addRedirects(rulesFor([...accepted.keys()], conversion), directory),
    ...notBrought(exported),
  ];
  const count = (type: string): string =>
    counted([...accepted.keys()].filter(({ item }) => typeOf(item) === type).length, type);
  return [
    formatNotes(notes),
    `Imported ${count('post')} and ${count('page')} into ${directory}.${earlier}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
