import { join } from 'node:path';
import type { SiteContext } from '../../src/content/compose/site-context';
import { createSiteContext } from '../../src/engine/site-context';
import { loadContent } from '../../src/engine/read/load';
import { buildIfStale } from '../build/build-site';
import { projectRoot } from '../lib/processes';
import { isolated } from './run-cypress';

const standIn = 'Postern Security';

export const specLeftOut = `Left out the tests of the shipped wording, because content/site.md no longer names ${standIn}.`;

export const readRealSiteContext = (): SiteContext =>
  createSiteContext(loadContent(join(projectRoot, 'content')).entries);

/** Whether site.md still has the placeholder name. If not, the firm may have changed any page. */
export const namesStandIn = (): boolean => readRealSiteContext().site.company === standIn;

/** Resolves to the site's folder. */
export async function buildRealSite(): Promise<string> {
  await buildIfStale(projectRoot, { ...process.env, ...isolated });
  return projectRoot;
}
