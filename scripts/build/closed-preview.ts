import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSwitch, readText, type Environment } from '../../src/lib/environment';

/** Previews are off by default: a pull request holds drafts, and its preview may be public. */
export const isClosedPreview = (env: Environment): boolean =>
  Boolean(readText(env, 'NETLIFY')) &&
  ['deploy-preview', 'branch-deploy'].includes(readText(env, 'CONTEXT') ?? '') &&
  !readSwitch(env, 'SHOW_PREVIEWS');

const notice = `<!DOCTYPE html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>No preview</title>
<body style="font: 1.125rem/1.5 system-ui; max-width: 36rem; margin: 20vh auto; padding: 0 1.5rem">
<h1>No preview</h1>
<p>This change passed the content check. Its words are not published yet, so they are not shown here.</p>
<p>The site’s owner can protect previews, and then set <code>SHOW_PREVIEWS=1</code>.</p>
</html>
`;

export function writeClosedPreview(root: string): void {
  for (const folder of ['public', '.netlify/v1']) {
    rmSync(join(root, folder), { recursive: true, force: true });
  }
  mkdirSync(join(root, 'public'));
  for (const file of ['index.html', '404.html']) writeFileSync(join(root, 'public', file), notice);
  console.log('The content is sound. A preview shows none of it, unless SHOW_PREVIEWS=1.');
}
