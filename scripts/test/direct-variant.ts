import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCopy } from '../build/build-copy';
import { exampleContent } from '../build/build-example';

function editSettings(root: string): void {
  const site = join(root, 'content', 'site.md');
  const changed = 'company: Moat & Bailey\nrememberSource: true';
  writeFileSync(site, readFileSync(site, 'utf8').replace(/^company:.*/m, changed));
  // Direct mode cannot send a file.
  const form = join(root, 'content', 'forms', 'paper.md');
  writeFileSync(form, readFileSync(form, 'utf8').replace(/^sends:.*\n/m, ''));
}

/** The example site in direct mode. The same build proves a one-line rename, and `rememberSource`. */
export function buildDirectVariant(mailboxUrl: string): Promise<string> {
  return buildCopy({
    name: 'direct',
    content: exampleContent,
    env: {
      GATSBY_EMAIL_MODE: 'direct',
      GATSBY_EMAIL_API_KEY: 're_direct_test',
      GATSBY_EMAIL_API_URL: mailboxUrl,
    },
    edit: editSettings,
  });
}
