import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { GatsbyNode } from 'gatsby';
import { openLibrary } from '../../content/compose/library';
import type { Hosting } from '../../server/hosting';
import type { EntryNode } from '../entry-nodes';
import { headerRules } from '../headers';
import { buildSettings } from '../settings';
import { readBuiltSite } from './built-site';
import { compressFiles } from './compress';
import { deferScripts } from './scripts';
import { drawShareImages } from './share-images';
import { siteFiles } from './site-files';
import { removeStrays } from './strays';

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Turns what Gatsby wrote into what is published. Each step is safe to repeat on its own output. */
export const onPostBuild: GatsbyNode['onPostBuild'] = async ({ getNodesByType }) => {
  const settings = buildSettings();
  const built = readBuiltSite(resolve('public'));
  const { directory, hash } = built;
  const { site } = openLibrary(getNodesByType('Entry') as EntryNode[], settings.siteUrl);

  for (const { file, path, scripts } of built.pages) {
    await deferScripts(join(directory, file), { path, hash, scripts });
  }
  for (const [file, text] of Object.entries(siteFiles(site, new Date()))) {
    write(join(directory, file), text);
  }
  await drawShareImages(built);
  removeStrays(built);
  // Netlify compresses for itself.
  if (!settings.netlify) await compressFiles(directory);

  const hosting: Hosting = { headers: headerRules(settings), redirects: [] };
  write(resolve('dist/hosting.json'), JSON.stringify(hosting, null, 2));
};
