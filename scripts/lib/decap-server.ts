import { join } from 'node:path';
import { availablePort } from './ports';
import { launchTool } from './processes';
import type { RunningServer } from './start-server';
import { untilPrinted } from './until-printed';

/** decap-server has no log-in, so it gets loopback, one origin, and no folder but content/. */
export async function startDecapServer(
  root: string,
  origin: string,
): Promise<Pick<RunningServer, 'url' | 'stop'>> {
  const port = await availablePort(0);
  const env = {
    ...process.env,
    MODE: 'fs',
    BIND_HOST: '127.0.0.1',
    PORT: `${port}`,
    ORIGIN: origin,
    GIT_REPO_DIRECTORY: join(root, 'content'),
    LOG_LEVEL: 'info',
  };
  const server = launchTool('decap-server', [], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  await untilPrinted(server, /listening on/, "The editor's server did not start.");
  return { url: `http://127.0.0.1:${port}`, stop: server.stop };
}
