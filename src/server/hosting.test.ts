import { join } from 'node:path';
import { readHosting } from './hosting';
import { ask } from './testing/ask';
import { folderWith } from './testing/folder';
import { serveFolder } from './testing/serve-folder';

const read = (json: string) => readHosting(join(folderWith({ 'h.json': json }), 'h.json'));
const rule = (source: string, key: string, value: string) => ({
  source,
  headers: [{ key, value }],
});

let url: string;

beforeAll(async () => {
  const headers = [
    rule('/*', 'Content-Security-Policy', 'strict'),
    rule('/admin/*', 'content-security-policy', 'loose'),
    rule('/about', 'Content-Security-Policy', 'exact'),
    rule('/assets/*', 'Cache-Control', 'max-age=600'),
  ];
  const pages = ['.', 'about', 'about/us', 'admin', 'admin/help', 'administration'];
  const folder = folderWith({
    ...Object.fromEntries(pages.map((page) => [`${page}/index.html`, page])),
    '404.html': 'lost',
    'assets/logo.svg': '',
  });
  ({ url } = await serveFolder(folder, { hosting: read(JSON.stringify({ headers })) }));
});

test.each([
  ['/', 'strict'],
  ['/admin', 'loose'],
  ['/admin/help', 'loose'],
  ['/administration', 'strict'],
  ['/about', 'exact'],
  ['/about/us', 'strict'],
  ['/about/us/', 'strict'],
  ['/admin/nowhere', 'strict'],
  ['/%', 'strict'],
  ['/healthz', 'strict'],
  ['/api/contact', 'strict'],
])('%s gets the %s policy', async (path, policy) => {
  expect((await ask(url, path)).headers['content-security-policy']).toBe(policy);
});

test('a rule sets the caching of a file, but never of a 404', async () => {
  expect((await ask(url, '/assets/logo.svg')).headers['cache-control']).toBe('max-age=600');
  expect((await ask(url, '/assets/gone.svg')).headers['cache-control']).toBe('no-store');
});

test('the file is optional', () => {
  expect(readHosting(join(folderWith({}), 'none.json'))).toEqual({ headers: [], redirects: [] });
});

test.each([
  '{',
  JSON.stringify({ headers: [rule('/*', 'X-Note', 'two\nlines')] }),
  JSON.stringify({ headers: [rule('about', 'X-Note', 'no slash')] }),
  JSON.stringify({ redirects: [{ from: '/a', to: 'javascript:void(0)' }] }),
  JSON.stringify({ redirects: [{ from: '/a', to: '//elsewhere.example' }] }),
])('refuses %s at start', (json) => {
  expect(() => read(json)).toThrow(/h\.json cannot be used: /);
});
