import { cpSync, existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { FeedView } from '../../engine/feed';
import { listFiles } from '../../lib/list-files';
import { withoutNulls } from '../../lib/without-nulls';

// No page runs Gatsby's router, so page-data/ is not published. Gatsby reads it to rebuild a page,
// so it is kept in the cache between builds.
const published = join('public', 'page-data');
const setAside = join('.cache', 'unpublished-page-data');

export const pageDataOf = (route: string): string =>
  `/page-data${route === '/' ? '/index' : encodeURI(route)}/page-data.json`;

export interface BuiltPage {
  /** The path of its HTML file, relative to public/. */
  file: string;
  view: FeedView;
}

interface PageData {
  path: string;
  result: { data: { entry: { view: FeedView } } };
}

/** What Gatsby has just written. */
export const readBuiltPages = (): BuiltPage[] =>
  listFiles(published)
    .filter((file) => file.endsWith('/page-data.json'))
    .map((file) => {
      const { path, result } = JSON.parse(readFileSync(join(published, file), 'utf8')) as PageData;
      const view = withoutNulls(result.data.entry.view);
      return { file: path.endsWith('.html') ? path : join(path, 'index.html'), view };
    });

/** Leaves in public/ only the data of the pages that start React. */
export function setPageDataAside(pages: BuiltPage[]): void {
  rmSync(setAside, { recursive: true, force: true });
  renameSync(published, setAside);
  for (const { view } of pages) {
    const file = view.hydration && decodeURI(view.hydration.data).replace('/page-data', '');
    if (file) cpSync(join(setAside, file), join(published, file));
  }
}

export function restorePageData(): void {
  if (!existsSync(setAside) || !existsSync('public')) return;
  cpSync(setAside, published, { recursive: true });
  rmSync(setAside, { recursive: true });
}
