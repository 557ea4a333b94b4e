import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeEntry } from '../src/engine/read/write';
import { migrate } from '../src/migrations';
import { buildCopy } from './build/build-copy';
import { buildIfStale } from './build/build-site';
import { command, launchTool, mustSucceed, projectRoot } from './lib/processes';
import { ensureCypressBinary } from './setup/cypress-binary';
import { runDirectModeJourneys } from './test/journeys';
import { unpackReleasedContent } from './test/released/content';

/** The redirects and the schedule that the Netlify tests look for. */
function addPosts(root: string): void {
  const post = {
    title: 'Renamed',
    description: 'A post that has moved.',
    date: '2020-01-01',
    oldAddresses: ['/blog/first-name'],
  };
  writeFileSync(join(root, 'content/blog/second-name.md'), writeEntry(post, 'A few words.'));
  writeFileSync(
    join(root, 'content/redirects.csv'),
    'from,to\n/?p=412,/blog/first-name\n/category/*,/blog\n/?p=413,/blog/later\n',
  );
  const day = new Date(Date.now() + 2 * 24 * 3_600_000).toISOString().slice(0, 10);
  const later = { title: 'Later', description: 'A post that waits.', date: `${day} 09:17 UTC` };
  writeFileSync(join(root, 'content/blog/later.md'), writeEntry(later, 'A few words.'));
}

command(async () => {
  // After `npm test` the first is up to date, so only the second costs a build.
  await buildIfStale(projectRoot, process.env);
  await buildCopy({
    name: 'netlify',
    // Made from the content of the first release, to show that it still builds.
    edit(root) {
      migrate(unpackReleasedContent(root));
      addPosts(root);
    },
    env: { NETLIFY: 'true', GATSBY_EMAIL_MODE: '' },
  });

  const args = ['--config', 'jest.deploy.config.mjs'];
  const env = { ...process.env, NODE_ENV: 'test' } as const;
  await mustSucceed(launchTool('jest', args, { env, ownGroup: true }), 'A deployment is broken.');

  await ensureCypressBinary();
  await runDirectModeJourneys();
});
