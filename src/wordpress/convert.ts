import { oldAddressFaults } from '../check/old-addresses';
import { markdownOf } from '../content/markdown/from-html';
import { writeEntry } from '../engine/read/write';
import { addressesFrom, type Sites } from './addresses';
import { bodyOf } from './body';
import { typeOf } from './export';
import { authorOf, datesOf, headOf } from './fields';
import type { Note, Noted } from './notes';
import type { Place } from './places';
import type { tagReaderFor } from './tags';

export interface Conversion extends Sites {
  authors: Map<string, string>;
  tagsOf: ReturnType<typeof tagReaderFor>;
}

export interface Converted {
  text: string;
  notes: Noted[];
}

function oldAddressesOf(
  { item, file, route }: Place,
  { old, context, places, ruled }: Conversion,
  note: Note,
): string[] {
  return [...new Set(old.pathsOf(item))].filter((path) => {
    if (path === route) return false;
    const claimant = old.itemAt(new URL(old.home.origin + encodeURI(path)));
    const entry = { kind: 'page', file, route, body: '', record: { oldAddresses: [path] } };
    const isFree =
      claimant === item && !ruled.has(path) && !routesIn(places).has(path.toLowerCase());
    if (isFree && oldAddressFaults(entry, context).length === 0) return true;
    note('address', `${path} is in use, so it does not lead to ${route}`);
    return false;
  });
}

const known = new WeakMap<Conversion['places'], Set<string>>();

function routesIn(places: Conversion['places']): Set<string> {
  const routes = known.get(places) ?? new Set([...places.values()].map(({ route }) => route));
  known.set(places, routes);
  return routes;
}

/** The content file for one post or page. */
export async function convert(
  place: Place,
  conversion: Conversion,
  withAnchors: boolean,
): Promise<Converted> {
  const { item, file, mark, whyDraft } = place;
  const { old, authors, tagsOf } = conversion;
  const notes: Noted[] = [];
  const note: Note = (kind, what) => notes.push([kind, what, file]);
  if (whyDraft) note('draft', `because ${whyDraft}`);

  const addresses = addressesFrom(place, conversion, note, withAnchors);
  const body = await bodyOf(item, old, addresses, note).catch((error: unknown) => {
    if (!(error instanceof RangeError)) throw error;
    note('field', 'HTML that is nested too deeply to convert, and is kept as code');
    return markdownOf({ type: 'code', lang: 'html', value: item.fields['content:encoded'] ?? '' });
  });
  const featuredId = item.meta.get('_thumbnail_id')?.[0];
  const featured = old.withId(featuredId);
  if (featuredId && !featured) note('file', 'a featured picture that the export lacks');
  const { 'wp:attachment_url': src, 'excerpt:encoded': caption = '' } = featured?.fields ?? {};
  const shown =
    src &&
    (await addresses.picture(
      src,
      featured?.meta.get('_wp_attachment_image_alt')?.[0] ?? '',
      caption,
    ));
  const picture =
    shown && shown.properties.src
      ? { image: shown.properties.src, alt: shown.properties.alt }
      : undefined;

  const orNothing = (list: string[]): string[] | undefined =>
    list.length > 0 ? [...new Set(list)] : undefined;
  const own =
    typeOf(item) === 'page'
      ? { hero: picture }
      : {
          ...datesOf(item, note),
          author: authorOf(item, authors, note),
          tags: orNothing(tagsOf(item, note).map(({ name }) => name)),
          ...picture,
        };
  const record = {
    ...headOf(item, body, note),
    ...own,
    draft: whyDraft ? true : undefined,
    oldAddresses: orNothing(oldAddressesOf(place, conversion, note)),
  };
  const text = writeEntry(JSON.parse(JSON.stringify(record)), body);
  return { text: text.replace('---\n', () => `---\n${mark}\n`), notes };
}
