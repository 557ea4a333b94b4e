import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { GatsbyNode } from 'gatsby';
import { english } from '../../content/language/language';
import { composeFeeds } from '../../engine/feed';
import { createSiteContext } from '../../engine/site-context';
import { inLanguage } from '../../engine/translation/editions';
import { indexForSearch } from '../../features/search/indexing/search-index';
import type { Hosting } from '../../server/hosting';
import { entryOf, type EntryNode } from '../entry-nodes';
import { headerRules } from '../headers';
import { readBuiltPages, setPageDataAside } from '../patches/page-data';
import { removeStrays } from '../patches/strays';
import { listRedirects } from '../redirects';
import { buildSettings, scriptSettings } from '../settings';
import { compressFiles } from './compress';
import { refreshDerived } from './derived';
import { drawShareImages } from './share-images';
import { siteFiles } from './site-files';

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Turns what Gatsby wrote into what is published. Each step is safe to repeat on its own output. */
export const onPostBuild: GatsbyNode['onPostBuild'] = async ({ getNodesByType }) => {
  const settings = buildSettings();
  const directory = resolve('public');
  const built = { directory, pages: readBuiltPages() };
  const entries = (getNodesByType('Entry') as EntryNode[]).map(entryOf);
  const siteContext = createSiteContext(entries, settings);
  const { site } = siteContext;

  for (const [file, text] of Object.entries(siteFiles(site, new Date()))) {
    write(join(directory, file), text);
  }
  const views = built.pages.map(({ view }) => view);
  const feeds = composeFeeds(inLanguage(english.code, entries), views, siteContext);
  await refreshDerived(
    directory,
    'feeds',
    Object.entries(feeds).map(([file, text]) => ({
      file,
      source: () => text,
      make: async () => Buffer.from(text),
    })),
  );
  await drawShareImages(built);
  indexForSearch(built, entries);
  setPageDataAside(built.pages);
  removeStrays(directory);
  // Netlify compresses for itself.
  if (!settings.netlify) await compressFiles(directory);

  const hosting: Hosting = {
    headers: headerRules(settings, scriptSettings().counterScript),
    redirects: listRedirects(entries),
  };
  write(resolve('dist/hosting.json'), JSON.stringify(hosting, null, 2));
};
