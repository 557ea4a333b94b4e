import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Environment } from '../../../../src/lib/environment';
import { folderWith } from '../../../../src/server/testing/folder';

const running: ChildProcess[] = [];

afterEach(() => running.splice(0).forEach((child) => child.kill()));

/** Copies a built function into an empty folder, and runs it with only these settings. */
export function startFunction(
  root: string,
  name: string,
  settings: Environment,
): (request: Request, ip?: string) => Promise<Response> {
  const cwd = folderWith({});
  cpSync(join(root, '.netlify/v1/functions', name), cwd, { recursive: true });

  const entry = pathToFileURL(join(cwd, `${name}.mjs`)).href;
  const child = fork(join(__dirname, 'function-host.mjs'), [entry], {
    cwd,
    env: settings as NodeJS.ProcessEnv,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  running.push(child);

  return async (request, ip = '192.0.2.1') => {
    const { url, method, headers } = request;
    child.send({
      url,
      ip,
      method,
      headers: [...headers],
      body: request.body && (await request.text()),
    });
    const [{ body, ...init }] = await once(child, 'message');
    return new Response(body || null, init);
  };
}
