import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// In a process of its own, because Jest cannot load its ES modules.
const program = `
  const { BlobsServer } = await import('@netlify/blobs/server');
  const server = new BlobsServer({ directory: process.argv[1], token: 'token' });
  console.log((await server.start()).port.toString());
  process.stdin.on('end', () => process.exit()).resume();`;

/** Netlify's own local server for Blobs. `context` is the NETLIFY_BLOBS_CONTEXT that leads to it. */
export async function startBlobs() {
  const directory = mkdtempSync(join(tmpdir(), 'blobs-'));
  const child = spawn(process.execPath, ['--input-type=module', '--eval', program, directory]);
  const url = `http://localhost:${Number(String(await once(child.stdout, 'data')))}`;
  const access = { edgeURL: url, uncachedEdgeURL: url, siteID: 'site', token: 'token' };
  return {
    context: Buffer.from(JSON.stringify(access)).toString('base64'),
    isUntouched: () => readdirSync(directory).length === 0,
    async stop() {
      child.kill();
      await once(child, 'exit');
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
