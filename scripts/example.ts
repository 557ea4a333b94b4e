import { readSettings } from '../src/server/settings';
import { buildExample, localMailOnly } from './build/build-example';
import { availablePort } from './lib/ports';
import { command } from './lib/processes';
import { serveSite } from './lib/serve-site';

command(async () => {
  Object.assign(process.env, localMailOnly);
  // Report a bad setting or a busy port before the slow build.
  const { port, host } = readSettings(process.env);
  await availablePort(port, host);

  await serveSite(await buildExample());
});
