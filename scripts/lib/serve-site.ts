import cluster from 'node:cluster';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Failure } from '../../src/lib/failure';
import { hasBuild, stampFile } from '../build/build-stamp';
import { interrupted } from './processes';

interface Served {
  hasExited: () => boolean;
  stop(): Promise<unknown>;
}

function stampOf(root: string): string | undefined {
  try {
    return readFileSync(stampFile(root), 'utf8');
  } catch {
    // A build is under way.
    return undefined;
  }
}

/** Serves a copy of the build, so that a rebuild cannot disturb it. Undefined if it fails. */
async function startServer(root: string): Promise<Served | undefined> {
  const copies = join(root, '.generated', 'served');
  mkdirSync(copies, { recursive: true });
  const copy = mkdtempSync(join(copies, 'build-'));
  for (const folder of ['public', 'dist']) {
    cpSync(join(root, folder), join(copy, folder), { recursive: true, preserveTimestamps: true });
  }

  // Cluster workers share the port, so it stays open while a new server replaces the old one.
  cluster.setupPrimary({
    exec: join(copy, 'dist', 'server.cjs'),
    execArgv: [],
    args: [],
    cwd: root,
  });
  const worker = cluster.fork();
  const exited = once(worker, 'exit').then(([code]) => {
    // A server that fails has already said why.
    if (code !== 0 && !interrupted.aborted) process.exitCode = 1;
    rmSync(copy, { recursive: true, force: true });
  });
  if (!(await Promise.race([once(worker, 'message'), exited]))) return undefined;
  return {
    hasExited: () => worker.isDead(),
    stop() {
      worker.process.kill('SIGTERM');
      return exited;
    },
  };
}

/**
 * Each server process serves one build. After a rebuild a new process takes over, so that the
 * pages, their headers and the form's rules all change together.
 */
export async function serveSite(root: string): Promise<void> {
  let tried = hasBuild(root) ? stampOf(root) : undefined;
  if (!tried) throw new Failure('There is no build to serve. Run npm run build first.');
  let current = await startServer(root);
  const stopping: Promise<unknown>[] = [];

  while (current && !current.hasExited() && !interrupted.aborted) {
    await delay(250);
    const stamp = stampOf(root);
    if (!stamp || stamp === tried) continue;
    tried = stamp;
    console.log('A new build is ready. Restarting…');
    const next = await startServer(root).catch(console.error);
    if (!next) continue;
    stopping.push(current.stop());
    current = next;
  }
  await Promise.all([...stopping, current?.stop()]);
}
