import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { contentFolder } from '../../src/engine/testing/content-folder';
import { startDiskServer } from './disk-server';
import { availablePort } from './ports';

const content = contentFolder();
const root = dirname(content);
let server: Awaited<ReturnType<typeof startDiskServer>>, site: string;

beforeAll(async () => {
  writeFileSync(join(root, 'secret.md'), 'secret');
  symlinkSync(root, join(content, 'files'));
  const port = await availablePort(0);
  site = `http://127.0.0.1:${port}`;
  server = await startDiskServer(root, port);
});
afterAll(() => server.stop());

// Not fetch, which would tidy the path and refuse the Host header.
const ask = (method: string, path: string, headers: object = { origin: site }) =>
  new Promise<{ status?: number; text: string }>((resolve, reject) => {
    request(server.url, { method, path, headers: { ...headers } }, async (response) =>
      resolve({ status: response.statusCode, text: (await response.toArray()).join('') }),
    )
      .on('error', reject)
      .end(method === 'PUT' ? 'words' : undefined);
  });

test('the editor lists, writes, reads and deletes a page', async () => {
  const path = '/content/blog/caf%C3%A9.md';
  expect((await ask('PUT', path)).status).toBe(204);
  expect(readFileSync(join(content, 'blog/café.md'), 'utf8')).toBe('words');
  expect(Object.keys(JSON.parse((await ask('GET', '/content/')).text))).toContain(
    'content/blog/café.md',
  );
  expect((await ask('GET', path)).text).toBe('words');
  await ask('DELETE', path);
  expect(existsSync(join(content, 'blog/café.md'))).toBe(false);
});

test.each([
  ['another site', () => ({ origin: 'https://other.example' })],
  ['another port', () => ({ origin: 'http://127.0.0.1:1' })],
  ['no page at all', () => ({})],
  ['another name for this machine', () => ({ origin: site, host: 'other.example' })],
])('%s gets no answer', async (_, headers) => {
  for (const method of ['GET', 'PUT', 'DELETE']) {
    expect((await ask(method, '/content/site.md', headers())).status).toBe(403);
  }
});

test.each([
  '/secret.md',
  '/content/../secret.md',
  '/content/images%2F..%2F..%2Fsecret.md',
  '/content/files/secret.md',
  '/content/.hidden.md',
  '/content/images/page.html',
])('%s is out of reach', async (path) => {
  for (const method of ['GET', 'PUT', 'DELETE'])
    expect([403, 404]).toContain((await ask(method, path)).status);
  expect(readFileSync(join(root, 'secret.md'), 'utf8')).toBe('secret');
});
