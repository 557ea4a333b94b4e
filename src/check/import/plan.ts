import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unreadFile } from '../../engine/read/entry';
import { loadContent } from '../../engine/read/load';
import { blogRoute } from '../../features/blog/kind';
import { slugOf } from '../../lib/slug';
import { checkContextOf } from '../index';
import type { Site } from './addresses';
import type { Candidate } from './candidate';
import { readBundle, type Bundle } from './files';
import { sortOldAddresses } from './old-addresses';
import { nameOf } from './origin';
import type { Outline } from './post';

/** Where a post goes. */
export interface Place {
  route: string;
  path: string;
  bundle?: Bundle;
  accepted: string[];
  refused: string[];
}

export interface Plan {
  /** A post that is missing here has no free address. */
  places: Map<Candidate, Place>;
  site: Site;
}

const keptBySite = ['', 'index', 'page', 'tag'];

const slugsFor = ({ slug, name }: Outline): string[] =>
  [slug ?? name.withoutDay, name.withoutDay, name.whole]
    .map(slugOf)
    .filter((each) => !keptBySite.includes(each));

function choosePlace(
  { path, contentFile, notes }: Candidate,
  outline: Outline,
  directory: string,
  taken: Set<string>,
): Place | undefined {
  const bundle = outline.name.isBundle ? readBundle(path) : undefined;
  const slugs = slugsFor(outline);
  for (const slug of slugs) {
    const route = `${blogRoute}/${slug}`;
    const staysPut = route === contentFile.route;
    const target = staysPut ? path : join(directory, 'blog', `${slug}.md`);
    const pictures = bundle?.pictures.map((each) => join(directory, 'images', slug, each)) ?? [];
    if (!staysPut && (taken.has(route) || [target, ...pictures].some(existsSync))) continue;
    if (slug !== slugs[0]) notes.push(`The name ${slugs[0]} is taken.`);
    taken.add(route);
    return { route, path: target, bundle, accepted: [], refused: [] };
  }
  return undefined;
}

/** Gives every post its address. With `inPlace`, no file moves. */
export function planImport(directory: string, posts: Candidate[], inPlace: boolean): Plan {
  const { contentFiles, images, files } = loadContent(directory);
  const { owners } = checkContextOf(directory, contentFiles, images).targets;
  const taken = new Set([...contentFiles.map(({ route }) => route), ...owners.keys()]);
  const places = new Map<Candidate, Place>();
  for (const post of posts) {
    const { path, contentFile, outline } = post;
    const route = outline ? `${blogRoute}/${slugsFor(outline)[0] ?? 'post'}` : contentFile.route;
    const place =
      outline && !inPlace
        ? choosePlace(post, outline, directory, taken)
        : { route, path, accepted: [], refused: [] };
    if (place) places.set(post, place);
  }

  const arriving = [...places].flatMap(([{ outline, contentFile }, place]) =>
    outline ? [{ outline, from: contentFile.route, place }] : [],
  );
  const leaving = new Set(inPlace ? [] : arriving.flatMap(({ from }) => from || []));
  const staying = contentFiles.filter(({ route }) => !leaving.has(route));
  const standIns = arriving.map(({ place }) => unreadFile(`${place.route.slice(1)}.md`, ''));
  const pictures = arriving.flatMap(({ place: { route, bundle } }) =>
    (bundle?.pictures ?? []).map((each) => `/images/${posix.basename(route)}/${each}`),
  );
  const context = checkContextOf(
    directory,
    [...staying, ...standIns],
    [...images, ...files, ...pictures],
  );

  const moved = new Map<string, string>();
  const named = new Map<string, Set<string>>();
  const addNames = (route: string, names: string[]): void => {
    for (const slug of names.map(slugOf)) named.set(slug, new Set(named.get(slug)).add(route));
  };
  for (const { route, file, kind, language } of staying) {
    if (kind === 'post' && !language) addNames(route, [nameOf(file).whole]);
  }
  for (const [address, { route, kind }] of owners) {
    if (kind === 'post' && address !== route) moved.set(address, route);
  }
  const claimed = new Set<string>();
  for (const { outline, from, place } of arriving) {
    const { name, oldAddresses, fields } = outline;
    // With its own description, it may have been live here before it was given a strange field.
    const wasLive = from && !inPlace && !outline.isJekyll && fields.has('description');
    const addresses = [...oldAddresses, ...(wasLive ? [from] : [])];
    Object.assign(place, sortOldAddresses(addresses, place.route, context, claimed));
    for (const address of place.accepted) moved.set(address.toLowerCase(), place.route);
    addNames(place.route, [name.whole, name.withoutDay, posix.basename(place.route)]);
  }
  return { places, site: { context, moved, named } };
}
