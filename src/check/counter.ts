import type { Problem } from '../content/problem';
import { entriesOf } from '../content/schema/kind';
import { siteKind } from '../content/schema/site';
import { fillValues, sharedValues } from '../content/values';
import { problemAt, type ContentFile } from '../engine/read/entry';
import { readText, type Environment } from '../lib/environment';
import { isPlausible } from '../lib/plausible';

const message =
  'With CMS_REPO set, this script could read a writer’s token and change the site. Count with Plausible, which is built in: write https://plausible.io/js/script.js, or the same on your own server. Or else remove "visitorCounter", or unset CMS_REPO.';

/** Refuses an outside script on a site that has the hosted editor. */
export function counterProblems(contentFiles: readonly ContentFile[], env: Environment): Problem[] {
  const contentFile = contentFiles.find(({ file }) => file === 'site.md');
  const [site] = entriesOf(siteKind, contentFile?.entry ? [contentFile.entry] : []);
  const script = site?.record.visitorCounter?.script;
  if (!contentFile || !script || !readText(env, 'CMS_REPO')) return [];
  if (isPlausible(fillValues(script, sharedValues(site.record)))) return [];
  return [problemAt(contentFile, { path: ['visitorCounter', 'script'], message })];
}
