import { once } from 'node:events';
import { createServer } from 'node:net';
import { listen } from '../../src/server/listen';

/** Fails with one clear line if the port is taken. For 0, finds a free one. */
export async function availablePort(port: number, host = '127.0.0.1'): Promise<number> {
  const probe = createServer();
  const address = new URL(await listen(probe, host, port));
  await once(probe.close(), 'close');
  return port || Number(address.port);
}
