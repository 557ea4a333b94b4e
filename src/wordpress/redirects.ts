import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { redirectsIn } from '../check/redirects';
import { formatProblems, toProblem, Unreadable } from '../content/problem';
import { tidyFrom } from '../content/redirects/address';
import { readRedirects, withRedirects } from '../content/redirects/csv';
import { redirectsFile, type Redirect } from '../content/redirects/match';
import { loadContent } from '../engine/read/load';
import { blogRoute } from '../features/blog/kind';
import { Failure } from '../lib/failure';
import { feedRoute } from '../lib/feed-route';
import { rewriteFile } from '../lib/replace-file';
import type { Sites } from './addresses';
import { idOf, typeOf } from './export';
import type { Noted } from './notes';
import { pathOf } from './old-site';
import type { Place } from './places';

function bytesIn(directory: string): Buffer | undefined {
  const path = join(directory, redirectsFile);
  return existsSync(path) ? readFileSync(path) : undefined;
}

/** The addresses that the firm has already given a rule, which the import leaves to it. */
export function ruledIn(directory: string): Set<string | undefined> {
  try {
    const rows = readRedirects(bytesIn(directory) ?? Buffer.of());
    return new Set(rows.map(({ from }) => tidyFrom(from).address));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const problems = error.faults.map((fault) => toProblem(redirectsFile, fault));
    throw new Failure(`${formatProblems(problems, { directory })}\nNothing was imported.`);
  }
}

/** The old addresses that a page's `oldAddresses` cannot hold. */
export function rulesFor(imported: Place[], { old, media, archives }: Sites): Redirect[] {
  const base = pathOf(old.home).replace(/\/$/, '');
  const ofPages = imported.flatMap(({ item, route: to }) => {
    const names = idOf(item) ? ['p', ...(typeOf(item) === 'page' ? ['page_id'] : [])] : [];
    const attachmentPages = old.attachedTo(item).flatMap((each) => old.pathsOf(each));
    const from = [...names.map((name) => `${base}/?${name}=${idOf(item)}`), ...attachmentPages];
    return from.map((each) => [each, to]);
  });
  const ofBlog = ['/category/*', '/tag/*', '/author/*', '/page/*'].map((each) => [
    base + each,
    blogRoute,
  ]);
  return [
    ...ofPages,
    ...[...archives].map(([archive, to]) => [base + archive, to]),
    ...[...media.brought].filter(([, to]) => to.startsWith('/files/')),
    [`${base}/feed`, feedRoute],
    ...ofBlog,
  ].map(([from = '', to = '']) => ({ from, to }));
}

/** Adds to redirects.csv each rule that it lacks, and that the check accepts. */
export function addRedirects(rules: Redirect[], directory: string): Noted[] {
  const [path, before, ruled] = [
    join(directory, redirectsFile),
    bytesIn(directory),
    ruledIn(directory),
  ];
  const added = rules.filter(({ from }) => !ruled.has(tidyFrom(from).address));
  const text = withRedirects(before, added);
  rewriteFile(path, text);

  const { problems } = redirectsIn(directory, loadContent(directory));
  const errors = new Map(
    problems.filter(({ warning }) => !warning).map(({ line, message }) => [line, message]),
  );
  const rows = readRedirects(Buffer.from(text)).slice(-added.length || Infinity);
  const refused = rows.filter(({ line }) => errors.has(line));
  if (refused.length > 0)
    rewriteFile(
      path,
      withRedirects(
        before,
        rows.filter(({ line }) => !errors.has(line)),
      ),
    );
  return refused.map(({ from, line }) => [
    'address',
    `${from} does not redirect: ${errors.get(line)?.split('. ')[0]}`,
  ]);
}
