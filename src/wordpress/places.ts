import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reserved } from '../check/routes';
import { imageKey } from '../content/images/picture';
import { identify } from '../engine/read/identify';
import { listFiles } from '../lib/list-files';
import { slugOf } from '../lib/slug';
import type { Sites } from './addresses';
import { idOf, typeOf, type Item } from './export';
import { momentOf, plainText } from './fields';

/** Where a post or a page goes. */
export interface Place {
  item: Item;
  file: string;
  route: string;
  /** The comment by which a later run knows it. */
  mark: string;
  /** Why it is a draft, if it is one. */
  whyDraft?: string;
  /** An earlier run brought it. */
  isThere?: boolean;
}

const markPattern = /^# Imported from .*/m;
const longestName = 80;

function whyUnpublished(item: Item): string | undefined {
  const { 'wp:status': status = 'draft', 'wp:post_password': password } = item.fields;
  if (password) return 'it had a password';
  if (status === 'future' || (momentOf(item)?.toMillis() ?? 0) > Date.now())
    return 'it was scheduled';
  return status === 'publish' ? undefined : `its status was ${status}`;
}

function earlierImports(directory: string): Map<string | undefined, string> {
  const files = listFiles(directory).filter((file) =>
    /^(?!images\/|files\/).*\.md(\.orig)?$/.test(file),
  );
  return new Map(
    files.map((file) => [markPattern.exec(readFileSync(join(directory, file), 'utf8'))?.[0], file]),
  );
}

function routeOf(file: string): string | undefined {
  const identity = identify(file);
  return identity.role === 'entry' ? identity.route : undefined;
}

/** Gives each post and page a file and an address that nothing else has. */
export function placesFor(
  items: Item[],
  { old, context: { targets }, ruled }: Pick<Sites, 'old' | 'context' | 'ruled'>,
  directory: string,
): Place[] {
  const earlier = earlierImports(directory);
  const kept = [
    ...reserved.map((each) => each.replace('/*', '')),
    '/index',
    '/blog/index',
    '/files',
    '/fonts',
    '/share',
  ];
  const taken = new Set([...kept, ...ruled, ...targets.pages.keys(), ...targets.owners.keys()]);
  const isFree = (file: string): boolean => {
    const route = routeOf(file);
    const isPlain = route?.endsWith(file.replace(/^\w+|\.md$/g, ''));
    return Boolean(route && isPlain && !taken.has(route) && !existsSync(join(directory, file)));
  };

  function placeOf(item: Item): Place {
    const { link = '', title = '', 'wp:post_name': name } = item.fields;
    const source = idOf(item) ? `${old.home.host}/?p=${idOf(item)}` : link || title;
    const mark = `# Imported from ${source.replace(/\s+/g, ' ')}`;
    const there = earlier.get(mark);
    if (there) {
      const page = targets.pages.get(routeOf(there) ?? '');
      const whyDraft = page && targets.hasBeenPublic(page) ? undefined : 'it is one';
      return { item, mark, whyDraft, file: there, route: page?.route ?? '', isThere: true };
    }

    const folder = typeOf(item) === 'page' ? 'pages' : 'blog';
    const whole =
      slugOf(imageKey(name ?? '')) || slugOf(plainText(title)) || `untitled-${idOf(item)}`;
    const slug = slugOf([...whole].slice(0, longestName).join(''));
    let file = `${folder}/${slug}.md`;
    for (let count = 2; !isFree(file); count += 1) file = `${folder}/${slug}-${count}.md`;
    const route = routeOf(file) ?? '';
    taken.add(route);

    // The old home or About page would otherwise be published beside this site's own.
    const rival =
      folder === 'pages' &&
      [...old.pathsOf(item), `/${slug}`].find((path) => targets.pages.has(path));
    const whyDraft = whyUnpublished(item) ?? (rival ? `this site already has ${rival}` : undefined);
    return { item, mark, file, route, whyDraft };
  }
  // Published items choose first.
  return items
    .toSorted((a, b) => Number(Boolean(whyUnpublished(a))) - Number(Boolean(whyUnpublished(b))))
    .map(placeOf);
}
