import { readSettings } from '../src/server/settings';
import { buildIfStale } from './build/build-site';
import { availablePort } from './lib/ports';
import { command, projectRoot } from './lib/processes';
import { serveSite } from './lib/serve-site';

command(async () => {
  // Report a bad setting or a busy port before the slow build.
  const { port, host } = readSettings(process.env);
  await availablePort(port, host);

  await buildIfStale(projectRoot, process.env, { quiet: true });
  await serveSite(projectRoot);
});
