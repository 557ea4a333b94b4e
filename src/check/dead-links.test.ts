import { execFile } from 'node:child_process';
import { createServer } from 'node:http';
import { loadContent } from '../engine/read/load';
import { contentFolder, fileWith } from '../engine/testing/content-folder';
import { listen } from '../server/listen';
import { outsideLinks } from './dead-links';

let asked: string[];
let [open, mostOpen] = [0, 0];
const server = createServer(({ method, url = '' }, response) => {
  asked.push(`${method} ${url}`);
  mostOpen = Math.max(mostOpen, ++open);
  response.on('close', () => open--);
  if (url.startsWith('/silent')) return;
  if (url === '/moved') return void response.writeHead(301, { location: '/200' }).end();
  const status = url === '/no-head' ? (method === 'HEAD' ? 405 : 200) : Number(url.slice(1, 4));
  setTimeout(() => response.writeHead(status).end(), 20);
});

let other: string;
beforeAll(async () => (other = await listen(server, '127.0.0.1', 0)));
beforeEach(() => ([asked, mostOpen] = [[], 0]));
afterAll(() => server.close().closeAllConnections());

function linkingTo(paths: string[], more = {}): string {
  const folder = contentFolder({
    'pages/a.md': `---\ntitle: A\ndescription: B\n---\n${paths.map((path) => `- [It](${other}${path})`).join('\n')}`,
    ...more,
  });
  // Stops the test before a link from the defaults could send it to a real site.
  const origins = outsideLinks(folder, loadContent(folder)).map(({ url }) => new URL(url).origin);
  expect([...new Set(origins)]).toEqual([other]);
  return folder;
}

// Jest cannot load the library's ES modules, so these run in Node itself.
const node = (...args: string[]) =>
  new Promise<{ code: unknown; out: string; err: string }>((resolve) =>
    execFile(process.execPath, ['--import', 'tsx', ...args], (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    ),
  );
const check = (...args: string[]) => node('scripts/check.ts', ...args);

test('only --links asks other sites, and it gives each dead link’s file and line', async () => {
  const folder = linkingTo(['/200', '/moved', '/no-head', '/404#a', '/404#b', '/403'], {
    'redirects.csv': `from,to\n/old,${other}/410`,
    'pages/code.md': fileWith('pages/code.md', {}, `\`${other}/500\` [Ours](\${url}/about)`),
    'pages/gone.md': fileWith('pages/gone.md', { retiredTo: '/about' }, `[It](${other}/500)`),
  });
  expect([(await check('--content', folder)).code, asked]).toEqual([0, []]);

  const { code, err } = await check('--content', folder, '--links');
  expect(code).toBe(1);
  expect(err.replaceAll(`${folder}/`, '').replaceAll(other, '').trim().split(/\n+/)).toEqual([
    ...['pages/a.md:8', '  "/404" answers 404. Correct or remove the link.'],
    ...['pages/a.md:9', '  "/404" answers 404. Correct or remove the link.'],
    ...['redirects.csv:2  to', '  "/410" answers 410. Correct or remove the link.'],
    'pages/a.md:10  Warning: "/403" answers 403 to a robot. Try it in a browser.',
  ]);
  expect(asked.filter((each) => /404|500/.test(each))).toEqual(['HEAD /404', 'GET /404']);
});

async function messagesFor(paths: string[], limits: object): Promise<string[]> {
  const folder = linkingTo(paths);
  const all = { atOnce: 3, requestMs: 30_000, totalMs: 30_000, ...limits };
  const script = `const [folder, limits] = process.argv.slice(1);
    const content = require('./src/engine/read/load').loadContent(folder);
    require('./src/check/dead-links')
      .deadLinkProblems(folder, content, JSON.parse(limits))
      .then((found) => console.log(JSON.stringify(found.map(({ message }) => message))));`;
  const { out } = await node('-e', script, folder, JSON.stringify(all));
  return JSON.parse(out.replaceAll(other, ''));
}

test('only a few links are tried at once', async () => {
  const paths = Array.from({ length: 12 }, (_, at) => `/200/${at}`);
  expect([await messagesFor(paths, {}), asked.length]).toEqual([[], 12]);
  expect(mostOpen).toBeLessThanOrEqual(3);
});

test('a silent site is given up, and what is left when the time is over is listed', async () => {
  expect(
    await messagesFor(['/silent', '/200'], { atOnce: 1, requestMs: 1000, totalMs: 1500 }),
  ).toEqual([
    '"/silent" does not answer. Correct or remove the link.',
    '"/200" was not tried, because the time ran out.',
  ]);
});
