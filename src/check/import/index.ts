import { readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { Unreadable } from '../../content/problem';
import { counted } from '../../content/wording';
import { readEntry, type ContentFile } from '../../engine/read/entry';
import { identify, isMarkdown } from '../../engine/read/identify';
import { loadContent } from '../../engine/read/load';
import { listFiles } from '../../lib/list-files';
import { rewriteFile } from '../../lib/replace-file';
import type { FileCheckContext } from '../context';
import { checkContextOf } from '../index';
import type { Site } from './addresses';
import { convertBody, unconvertedIn } from './body';
import { leftAlone, readCandidate, type Candidate } from './candidate';
import { moveBundle, savePost } from './files';
import { tieLooseEnds } from './loose-ends';
import { nameOf } from './origin';
import { planImport, type Place } from './plan';
import { convertPost } from './post';
import { refuse } from './source';

const withBody = (text: string, { bodyLine }: ContentFile, body: string): string =>
  [...text.split('\n').slice(0, bodyLine - 1), body, ''].join('\n');

/** For a post that the site can already read: the same fields, and a converted body. */
function withNewBody({ text, contentFile, notes }: Candidate, site: Site): string | undefined {
  const { data, route } = contentFile;
  const body = convertBody(contentFile.body, { title: String(data?.title), route, notes }, site);
  if (body === contentFile.body) return undefined;
  notes.push(...unconvertedIn(body));
  return withBody(text, contentFile, body);
}

/** Gives the first line of the post's report, if it changed. */
function importPost(
  post: Candidate,
  place: Place,
  site: Site,
  directory: string,
): string | undefined {
  const { path, bytes, outline, notes } = post;
  const text = outline ? convertPost(outline, place, site, notes) : withNewBody(post, site);
  if (!text) return undefined;
  const original = savePost(path, place.path, bytes, text);

  const { bundle, route } = place;
  const slug = posix.basename(route);
  if (bundle) {
    const { pictures, others, folder } = bundle;
    const destination = join(directory, 'images', slug);
    moveBundle(bundle, destination);
    if (pictures[0]) notes.push(`Moved ${counted(pictures.length, 'picture')} to ${destination}`);
    if (others[0]) notes.push(`Files left in ${folder}: ${others.join(', ')}`);
  } else if (outline && path === place.path && post.contentFile.route !== route) {
    notes.push(`To publish it at ${route}, save it as ${join(directory, 'blog', slug)}.md`);
  }
  const moved = path === place.path ? '' : ` as ${place.path}`;
  const heading = outline ? `Imported ${path}${moved}` : `Converted tags and addresses in ${path}`;
  return `${heading}. If it reads well, delete ${original}`;
}

function finishPost({ path, route }: Place, context: FileCheckContext, notes: string[]): void {
  const text = readFileSync(path, 'utf8');
  const saved = readEntry(`${route.slice(1)}.md`, text, { as: 'post' });
  if (!saved.entry) return;
  const body = tieLooseEnds(saved, context, notes);
  if (body !== saved.body) rewriteFile(path, withBody(text, saved, body));
}

// The notes repeat text from other people's files, which must not steer a terminal.
const report = (heading: string, notes: string[]): string =>
  [heading, ...new Set(notes)].map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n  ');

function contextOf(directory: string): FileCheckContext {
  const { contentFiles, images, files } = loadContent(directory);
  return checkContextOf(directory, contentFiles, [...images, ...files]);
}

function importAll(
  directory: string,
  found: ReturnType<typeof readCandidate>[],
  inPlace: boolean,
): string[] {
  const posts = found.filter((each) => typeof each === 'object');
  const reasons = found.filter((each) => typeof each === 'string');
  if (posts.length === 0) return reasons;
  const { places, site } = planImport(directory, posts, inPlace);
  const done = posts.flatMap((post) => {
    const place = places.get(post);
    try {
      if (!place) return refuse('Its address or its pictures clash. Rename it.');
      const heading = importPost(post, place, site, directory);
      return heading ? [{ post, place, heading }] : [];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      reasons.push(leftAlone(post.path, error.faults[0]?.message ?? ''));
      return [];
    }
  });

  // Only now that all have arrived is it known which are public, and what headings they have.
  let context = inPlace ? site.context : undefined;
  for (const { post, place } of done.filter(({ post }) => post.outline)) {
    context ??= contextOf(directory);
    finishPost(place, context, post.notes);
  }
  return [...done.map(({ heading, post }) => report(heading, post.notes)), ...reasons];
}

/** Converts the Hugo and Jekyll posts in blog/, and says what it did. */
export function importPosts(directory: string, encoding?: string): string[] {
  const found = listFiles(join(directory, 'blog'), (path) => identify(path).role === 'ignored')
    .map((file) => `blog/${file}`)
    .filter((file) => isMarkdown(file) && (file.split('/').length === 2 || nameOf(file).isBundle))
    .map((file) => readCandidate(join(directory, file), file, encoding));
  return importAll(directory, found, false);
}

/** Converts one post under its own name, which the check goes on to read. */
export function importLoosePost(path: string, directory: string, encoding?: string): string[] {
  const steps = path.split(sep).slice(-2);
  const file = ['blog', ...(nameOf(steps.join('/')).isBundle ? steps : steps.slice(-1))].join('/');
  return importAll(directory, [readCandidate(path, file, encoding)], true);
}
