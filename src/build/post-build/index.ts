import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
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
import { entriesWithRetired, imagePath, publishedRedirects } from '../prepare';
import { buildSettings, scriptSettings } from '../settings';
import { chosenShareImages } from './chosen-share-images';
import { compressFiles } from './compress';
import { refreshDerived } from './derived';
import { drawShareImages } from './share-images';
import { siteFiles } from './site-files';

/** Turns what Gatsby wrote into what is published. Each step is safe to repeat on its own output. */
export const onPostBuild: GatsbyNode['onPostBuild'] = async ({ getNodesByType }) => {
  const settings = buildSettings();
  const directory = resolve('public');
  const built = { directory, pages: readBuiltPages() };
  const entries = (getNodesByType('Entry') as EntryNode[]).map(entryOf);
  const siteContext = createSiteContext(entriesWithRetired(), settings);

  const views = built.pages.map(({ view }) => view);
  const feeds = composeFeeds(inLanguage(english.code, entries), views, siteContext);
  const texts = Object.entries({ ...siteFiles(siteContext.site, new Date()), ...feeds });
  await refreshDerived(
    directory,
    'texts',
    texts.map(([file, text]) => ({ file, source: () => text })),
  );
  indexForSearch(built, entries);
  setPageDataAside(built.pages);
  removeStrays(directory);
  await Promise.all([
    // Netlify compresses for itself.
    !settings.netlify && compressFiles(directory),
    drawShareImages({ ...built, chosen: chosenShareImages(entries, siteContext, imagePath) }),
  ]);

  const hosting: Hosting = {
    headers: headerRules(settings, scriptSettings().counterScript),
    redirects: publishedRedirects(),
  };
  writeFileSync('dist/hosting.json', JSON.stringify(hosting, null, 2));
};
