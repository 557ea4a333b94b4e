import { buildCopy } from './lib/build-copy';
import { buildIfStale } from './lib/build-site';
import { command, launchTool, mustSucceed, projectRoot } from './lib/processes';

command(async () => {
  // After `npm test` the first is up to date, so only the second costs a build.
  await buildIfStale(projectRoot, process.env);
  await buildCopy({ name: 'netlify', env: { NETLIFY: 'true', GATSBY_EMAIL_MODE: '' } });

  const args = ['--config', 'jest.deploy.config.mjs'];
  const env = { ...process.env, NODE_ENV: 'test' } as const;
  await mustSucceed(launchTool('jest', args, { env, ownGroup: true }), 'A deployment is broken.');
});
