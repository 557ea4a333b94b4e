import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ask } from '../testing/ask';
import { folderWith, writeFiles } from '../testing/folder';
import { serveFolder } from '../testing/serve-folder';

const film = 'frame'.repeat(1_000_000);
const forGood = 'public, max-age=31536000, immutable';
let url: string;

beforeAll(async () => {
  const folder = folderWith({
    'index.html': 'plain',
    'index.html.br': 'br',
    'index.html.gz': 'gzip',
    'app-0123456789abcdef0123.js': '',
    'fonts/text-core-a3ecadd0.woff2': '',
    'report-20241201.pdf': '',
    'page-data/index/page-data.json': '',
    'film.mp4': film,
  });
  ({ url } = await serveFolder(folder));
});

test.each([
  ['/', 'text/html; charset=utf-8', 'no-cache'],
  ['/page-data/index/page-data.json', 'application/json', 'no-cache'],
  ['/report-20241201.pdf', 'application/pdf', 'no-cache'],
  ['/app-0123456789abcdef0123.js', 'text/javascript; charset=utf-8', forGood],
  ['/fonts/text-core-a3ecadd0.woff2', 'font/woff2', forGood],
])('%s is %s, cached as %s', async (path, type, caching) => {
  const { headers } = await ask(url, path);
  expect(headers).toMatchObject({ 'content-type': type, 'cache-control': caching });
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['GZIP', 'gzip'],
  ['br;q=0, gzip; q=0.5', 'gzip'],
  ['*', 'br'],
  ['*, br;q=0', 'gzip'],
  ['identity', undefined],
])('Accept-Encoding: %s gets %s', async (accepted, encoding) => {
  const { body, headers } = await ask(url, '/', { headers: { 'accept-encoding': accepted } });
  expect(body).toBe(encoding ?? 'plain');
  expect(headers['content-encoding']).toBe(encoding);
  expect(headers.vary).toBe('Accept-Encoding');
});

test('revalidates by a tag that belongs to one encoding', async () => {
  const { etag } = (await ask(url, '/')).headers;
  const known = { 'if-none-match': `"other", W/${etag}` };
  expect(await ask(url, '/', { headers: known })).toMatchObject({ status: 304, body: '' });
  const inBrotli = { headers: { ...known, 'accept-encoding': 'br' } };
  expect(await ask(url, '/', inBrotli)).toMatchObject({ status: 200, body: 'br' });
});

test('HEAD gives the length without the body', async () => {
  const expected = { status: 200, body: '', headers: { 'content-length': '5' } };
  expect(await ask(url, '/', { method: 'HEAD' })).toMatchObject(expected);
});

test('sends a file too large to cache whole', async () => {
  expect((await ask(url, '/film.mp4')).body === film).toBe(true);
});

describe('when the folder is rebuilt under the server', () => {
  test('it goes on serving the build that it started with', async () => {
    const folder = folderWith({ 'index.html': 'old page', 'app.js': 'old script' });
    const server = await serveFolder(folder);
    writeFiles(folder, { 'index.html': 'new page' });
    rmSync(join(folder, 'app.js'));

    expect((await ask(server.url, '/')).body).toBe('old page');
    expect((await ask(server.url, '/app.js')).body).toBe('old script');
  });

  test('a file that is not in memory is served only while it is unchanged', async () => {
    const folder = folderWith({ 'same.txt': 'same', 'page.txt': 'old', 'film.mp4': film });
    const server = await serveFolder(folder, { cacheBytes: 1 });
    writeFiles(folder, { 'same.txt': 'same', 'page.txt': 'new', 'film.mp4': `${film}!` });

    expect((await ask(server.url, '/same.txt')).body).toBe('same');
    expect((await ask(server.url, '/page.txt')).status).toBe(503);
    expect((await ask(server.url, '/film.mp4')).status).toBe(503);
  });
});
