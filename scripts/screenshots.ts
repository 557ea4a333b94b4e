import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { withServer } from './bench/site';
import { buildIfStale } from './build/build-site';
import { command, projectRoot } from './lib/processes';
import { sitemapRoutes } from './lib/sitemap-routes';
import { capture } from './screenshots/capture';
import { compareRuns } from './screenshots/compare';
import { contactSheet } from './screenshots/sheet';

const folder = join(projectRoot, 'reports', 'contact-sheet');

/** The 404 page of each language. The sitemap does not list them. */
const notFoundPages = (routes: string[]): string[] =>
  routes
    .map((route) => posix.join(route, '404'))
    .filter((route) => existsSync(join(projectRoot, 'public', route)));

command(async () => {
  await buildIfStale(projectRoot, process.env);

  // Write to next/ first, so that a failed run never becomes the baseline.
  const next = join(folder, 'next');
  rmSync(next, { recursive: true, force: true });
  mkdirSync(next, { recursive: true });
  const listed = sitemapRoutes(projectRoot);
  const routes = [...listed, ...notFoundPages(listed)];
  await withServer(projectRoot, ({ url }) => capture(url, routes, next));

  const [before, now] = [join(folder, 'before'), join(folder, 'now')];
  rmSync(before, { recursive: true, force: true });
  if (existsSync(now)) renameSync(now, before);
  renameSync(next, now);

  const pages = await compareRuns(folder);
  writeFileSync(join(folder, 'index.html'), contactSheet(pages));

  const different = pages.filter(({ status }) => status !== 'same');
  if (existsSync(before)) {
    for (const { route, status } of different) console.log(`${status.padEnd(8)} ${route}`);
    console.log(`${different.length} of ${pages.length} pages differ from the last run.`);
  }
  console.log(`Contact sheet: ${join(folder, 'index.html')}`);
});
