import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Environment } from '../../src/lib/environment';
import { Failure } from '../../src/lib/failure';
import { launch } from './processes';

export interface RunningServer {
  url: string;
  pid: number | undefined;
  stop(): Promise<void>;
  /** Sends SIGKILL. */
  kill(): Promise<unknown>;
}

/** Starts a build's own server on a free loopback port, and waits until it listens. */
export async function startServer(
  root: string,
  env: Environment,
  program = 'dist/server.cjs',
): Promise<RunningServer> {
  // Use a temporary queue: the checkout's own may hold real enquiries.
  const queue = mkdtempSync(join(tmpdir(), 'postern-queue-'));
  const server = launch(process.execPath, [join(root, program)], {
    cwd: root,
    env: { ...process.env, ...env, DATA_DIR: env.DATA_DIR || queue, HOST: '127.0.0.1', PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  void server.succeeded.then(() => rmSync(queue, { recursive: true, force: true }));

  const url = await new Promise<string>((resolve, reject) => {
    void server.succeeded.then(() => reject(new Failure('The server did not start.')));
    if (!server.process.stdout) return;
    createInterface(server.process.stdout).on('line', (line) => {
      const address = /^Site: +(\S+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
  });
  function kill(): Promise<unknown> {
    server.process.kill('SIGKILL');
    return server.succeeded;
  }
  return { url, pid: server.process.pid, stop: server.stop, kill };
}
