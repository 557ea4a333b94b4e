import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, sep } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { identify } from '../../src/engine/read/identify';
import { listFiles } from '../../src/lib/list-files';
import { rewriteFile } from '../../src/lib/replace-file';
import { listen } from '../../src/server/listen';
import type { RunningServer } from './start-server';

const loopback = ['127.0.0.1', 'localhost'];
const mostMegabytes = 100;

/** Where a path really is, though its last steps may not exist yet. */
const realStartOf = (path: string): string =>
  existsSync(path) ? realpathSync(path) : realStartOf(dirname(path));

/** It has no log-in, so it answers only pages of the site, and only for files that the site uses. */
function diskApp(content: string, origins: string[]): Hono {
  const isInside = (file: string): boolean =>
    (realStartOf(join(content, file)) + sep).startsWith(realpathSync(content) + sep);

  function pathOf(file: string): string {
    const identity = identify(file);
    if (identity.role === 'unknown') throw new HTTPException(403, { message: identity.message });
    if (identity.role === 'ignored' || !isInside(file)) {
      throw new HTTPException(403, { message: 'The editor reaches only the files in content/.' });
    }
    return join(content, file);
  }

  const one = '/content/:file{.+}';
  return new Hono()
    .use(async (c, next) => {
      const isOwn = loopback.includes(new URL(c.req.url).hostname);
      if (!isOwn || !origins.includes(c.req.header('Origin') ?? ''))
        return c.text('Forbidden', 403);
      c.header('Cache-Control', 'no-store');
      return next();
    })
    .use(cors({ origin: origins }))
    .onError((error, c) =>
      c.text(error.message, error instanceof HTTPException ? error.status : 500),
    )
    .get('/content/', (c) => {
      const versions = listFiles(content, (file) => identify(file).role === 'ignored').flatMap(
        (file) => {
          const stats = statSync(join(content, file), { throwIfNoEntry: false });
          const isUsed = stats?.isFile() && identify(file).role !== 'unknown' && isInside(file);
          return isUsed ? [[`content/${file}`, `${stats?.ctimeMs} ${stats?.size}`]] : [];
        },
      );
      return c.json(Object.fromEntries(versions));
    })
    .get(one, (c) => c.body(readFileSync(pathOf(c.req.param('file')))))
    .put(one, bodyLimit({ maxSize: mostMegabytes * 2 ** 20 }), async (c) => {
      const path = pathOf(c.req.param('file'));
      const bytes = Buffer.from(await c.req.arrayBuffer());
      mkdirSync(dirname(path), { recursive: true });
      rewriteFile(path, bytes);
      return c.body(null, 204);
    })
    .delete(one, (c) => {
      rmSync(pathOf(c.req.param('file')), { force: true });
      return c.body(null, 204);
    });
}

/**
 * Lets the editor on `sitePort` read and write content/. It takes that port + 81, so that an open
 * editor still works after a restart, or else any free port.
 */
export async function startDiskServer(
  root: string,
  sitePort: number,
): Promise<Pick<RunningServer, 'url' | 'stop'>> {
  const app = diskApp(
    join(root, 'content'),
    loopback.map((host) => `http://${host}:${sitePort}`),
  );
  // No keep-alive timeout: closing an idle connection can drop a save.
  const server = createServer(
    { keepAliveTimeout: 0 },
    getRequestListener(app.fetch, { overrideGlobalObjects: false }),
  );
  const url = await listen(server, '127.0.0.1', sitePort + 81).catch(() =>
    listen(server, '127.0.0.1', 0),
  );
  return {
    url,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
