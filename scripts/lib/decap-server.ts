import { once } from 'node:events';
import { createServer, request, type RequestListener } from 'node:http';
import { join } from 'node:path';
import { listen } from '../../src/server/listen';
import { trackChanges } from './content-changes';
import { availablePort } from './ports';
import { launchTool } from './processes';
import type { RunningServer } from './start-server';
import { untilPrinted } from './until-printed';

type Running = Pick<RunningServer, 'url' | 'stop'>;

const host = '127.0.0.1';

/** decap-server has no log-in, so it gets loopback, one origin, and no folder but content/. */
async function launchDecap(content: string, origin: string): Promise<Running> {
  const port = await availablePort(0);
  const env = {
    ...process.env,
    MODE: 'fs',
    BIND_HOST: host,
    PORT: `${port}`,
    ORIGIN: origin,
    GIT_REPO_DIRECTORY: content,
    LOG_LEVEL: 'info',
  };
  const server = launchTool('decap-server', [], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  await untilPrinted(server, /listening on/, "The editor's server did not start.");
  return { url: `http://${host}:${port}`, stop: server.stop };
}

/** Answers /changes itself, and passes the rest to decap-server. */
function inFrontOf(decapUrl: string, content: string, origin: string): RequestListener {
  const changesSince = trackChanges(content);
  return (incoming, response) => {
    const { method, headers, url = '', socket } = incoming;
    const isOwn = headers.host === `${host}:${socket.localPort}`;
    if (!isOwn || (headers.origin ?? origin) !== origin) return void response.writeHead(403).end();

    const token = /^\/changes\?since=(.*)/.exec(url)?.[1];
    if (token === undefined) {
      const onward = request(`${decapUrl}/api/v1`, { method, headers, agent: false }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      return void incoming.pipe(onward.on('error', () => response.destroy()));
    }
    response
      .setHeader('Access-Control-Allow-Origin', origin)
      .setHeader('Cache-Control', 'no-store');
    try {
      response.end(JSON.stringify(changesSince(token)));
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  };
}

/**
 * Uses the site's port + 81 (8081 for 8000), so that an open editor, which has the address in its
 * script, still works after a restart. Falls back to any free port.
 */
export async function startDecapServer(root: string, origin: string): Promise<Running> {
  const content = join(root, 'content');
  const sitePort = Number(new URL(origin).port);
  const decap = await launchDecap(content, origin);
  // No keep-alive timeout: closing an idle connection can drop a save.
  const front = createServer({ keepAliveTimeout: 0 }, inFrontOf(decap.url, content, origin));
  const url = await listen(front, host, sitePort && sitePort + 81).catch(() =>
    listen(front, host, 0),
  );
  return {
    url,
    async stop() {
      front.close().closeAllConnections();
      await Promise.all([once(front, 'close'), decap.stop()]);
    },
  };
}
