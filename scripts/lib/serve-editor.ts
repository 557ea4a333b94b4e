import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { replaceEditor } from '../../src/build/editor';
import { listen } from '../../src/server/listen';
import { startDiskServer } from './disk-server';
import type { RunningServer } from './start-server';

/** The editor of `npm run dev` on a copy of the sources, without the minute that Gatsby takes. */
export async function serveEditor(root: string): Promise<Pick<RunningServer, 'url' | 'stop'>> {
  mkdirSync(join(root, 'public'), { recursive: true });
  const app = new Hono().use(
    ...['public', 'static'].map((folder) => serveStatic({ root: join(root, folder) })),
  );
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const url = await listen(server, '127.0.0.1', 0);
  const disk = await startDiskServer(root, Number(new URL(url).port));
  await replaceEditor(root, { diskUrl: disk.url });
  return {
    url,
    async stop() {
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), disk.stop()]);
    },
  };
}
