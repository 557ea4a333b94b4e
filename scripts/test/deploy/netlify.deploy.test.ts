import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, parse, resolve } from 'node:path';
import { parseAllHeaders } from '@netlify/headers-parser';
import { parseAllRedirects } from '@netlify/redirect-parser';
import { mailboxKey } from '../../../src/email/mailbox';
import { startBlobs } from '../../../src/email/testing/blobs-server';
import { temporaryMailbox } from '../../../src/email/testing/temporary-mailbox';
import { publicationAt } from '../../../src/engine/publication';
import { loadEntry } from '../../../src/engine/read/load';
import { headersFor, readHosting } from '../../../src/server/hosting';
import { listen } from '../../../src/server/listen';
import { enquiry } from '../../../src/server/testing/bundled';
import { copyFolder } from '../../build/build-copy';
import { listFiles } from '../../build/fingerprint';
import { sitemapRoutes } from '../../lib/sitemap-routes';
import { startFunction } from './testing/netlify-function';

jest.setTimeout(60_000);

const root = copyFolder('netlify');
const published = (path: string) => join(root, 'public', path);
const files = listFiles(root, ['public']).map((file) => file.slice('public'.length));
const routes = sitemapRoutes(root);
const hosting = readHosting(join(root, 'dist', 'hosting.json'));
const netlifyConfigPath = resolve('netlify.toml');
const functions = readdirSync('src/api').map((file) => parse(file).name);

describe('the files', () => {
  // Netlify has no rule for a trailing slash: it redirects /about/ when about.html is the file.
  test.each(routes.filter((route) => route !== '/'))('%s is a file, not a folder', (route) => {
    expect(readFileSync(published(`${route}.html`), 'utf8')).toContain(`data-route="${route}"`);
    expect(files).not.toContain(`${route}/index.html`);
  });

  test('the home and 404 pages are where Netlify looks', () => {
    expect(files).toContain('/index.html');
    expect(readFileSync(published('404.html'), 'utf8')).toContain('noindex');
  });

  test('the data of a page that starts React is where the browser looks', () => {
    const [, data] = /data-view="(.*?)"/.exec(readFileSync(published('contact.html'), 'utf8'))!;
    expect(files).toContain(data);
  });

  test('nothing is compressed ahead, and there are no source maps', () => {
    expect(files.filter((file) => /\.(br|gz|map)$/.test(file))).toEqual([]);
  });

  test("the redirects are the server's, with a route to each language's 404 page", async () => {
    const { redirects, errors } = await parseAllRedirects({
      redirectsFiles: [published('_redirects')],
      netlifyConfigPath,
      configRedirects: [],
      minimal: true,
    });
    const expected = [
      ...hosting.redirects.map(({ from, to }) => {
        const [path, query] = from.split('?');
        const pairs = Object.fromEntries(new URLSearchParams(query));
        return { from: path, query: pairs, to, status: 301, force: Boolean(query) };
      }),
      ...files
        .filter((file) => /^\/\w\w\/404\.html$/.test(file))
        .map((to) => ({ from: to.replace('404.html', '*'), to, status: 404, force: false })),
    ];
    expect(errors).toEqual([]);
    expect(hosting.redirects).toEqual(
      expect.arrayContaining([
        { from: '/blog/first-name', to: '/blog/second-name' },
        { from: '/?p=412', to: '/blog/second-name' },
        { from: '/category/*', to: '/blog' },
        { from: '/sitemap.xml', to: '/sitemap-index.xml' },
      ]),
    );
    expect(readFileSync(published('_redirects'), 'utf8')).not.toContain('/blog/later');
    expect(redirects).toHaveLength(expected.length);
    for (const rule of expected) expect(redirects).toContainEqual(expect.objectContaining(rule));
  });
});

describe('the headers', () => {
  let headersAt: (path: string) => Record<string, string>;

  beforeAll(async () => {
    const headersFiles = [published('_headers')];
    const { headers, errors } = await parseAllHeaders({ headersFiles, netlifyConfigPath });
    expect(errors).toEqual([]);
    // As Netlify's own tools merge them. Names that differ only in case would be joined.
    headersAt = (path) => {
      const matching = headers.filter(({ forRegExp }) => forRegExp.test(path));
      const merged = Object.assign({}, ...matching.map(({ values }) => values));
      return Object.fromEntries(new Headers(merged));
    };
  });

  test("every page, file and missing path has the server's", () => {
    expect(headersAt('/no/such/page')['content-security-policy']).toContain("default-src 'none'");
    for (const path of [...routes, ...files]) {
      expect({ path, ...headersAt(path) }).toMatchObject({ path, ...headersFor(hosting, path) });
    }
  });

  test('hashed files are kept for good, and pages and their data are not', () => {
    const isKept = (path: string) => /immutable/.test(headersAt(path)['cache-control'] ?? '');
    const hashed = files.filter((file) => /^\/(static|fonts)\//.test(file));
    const pageData = files.filter((file) => file.startsWith('/page-data/'));
    expect(hashed).not.toEqual([]);
    expect(hashed.filter((file) => !isKept(file))).toEqual([]);
    expect([...routes, ...pageData].filter(isKept)).toEqual([]);
  });
});

test('each file in src/api is a function in the current style, beside Netlify’s own', () => {
  expect(readdirSync(join(root, '.netlify'))).toEqual(['v1']);
  expect(readdirSync(join(root, '.netlify/v1/functions'))).toEqual(
    [...functions, 'health', 'queue', 'rebuild'].sort(),
  );
});

test('the scheduled rebuild asks for a build once the next post is due, and not before', async () => {
  const entry = readFileSync(join(root, '.netlify/v1/functions/rebuild/rebuild.mjs'), 'utf8');
  const { date, time } = loadEntry(join(root, 'content/blog/later.md'), 'blog/later.md').data!;
  const renewal = publicationAt(Date.now(), { contentFiles: [] }).nextChange();
  const due = Math.min(Date.parse(`${date}T${time}`), renewal);
  expect(entry).toContain(`config = { schedule: '${new Date(due).getUTCMinutes()} * * * *' }`);

  const asked: string[] = [];
  const hook = createServer((request, response) => response.end(void asked.push(request.method!)));
  const NETLIFY_BUILD_HOOK = await listen(hook, '127.0.0.1', 0);
  for (const now of [due - 3_600_000, due]) {
    const NODE_OPTIONS = `--import=data:text/javascript,Date.now=()=>${now}`;
    const run = startFunction(root, 'rebuild', { NETLIFY_BUILD_HOOK, NODE_OPTIONS });
    expect((await run(new Request('https://site.example/'))).status).toBe(204);
    expect(asked).toEqual(now === due ? ['POST'] : []);
  }
  hook.close();
});

// Netlify applies no header rules to a function's answer.
test.each(functions)("/api/%s answers with the site's headers itself", async (name) => {
  const path = name === 'forms' ? '/api/forms/paper' : `/api/${name}`;
  const answer = await startFunction(root, name, {})(new Request(`https://site.example${path}`));
  expect(answer.status).toBeLessThan(500);
  expect(Object.fromEntries(answer.headers)).toMatchObject(headersFor(hosting, path));
});

describe('sending', () => {
  const mailbox = temporaryMailbox();
  let blobs: Awaited<ReturnType<typeof startBlobs>>;
  beforeEach(async () => void (blobs = await startBlobs()));
  afterEach(() => blobs.stop());
  const withKey = () => ({
    EMAIL_API_KEY: mailboxKey,
    EMAIL_API_URL: mailbox.url,
    NETLIFY_BLOBS_CONTEXT: blobs.context,
  });

  describe('the contact function', () => {
    const post = (body: string | URLSearchParams, headers?: Record<string, string>) =>
      new Request('https://site.example/api/contact', {
        method: 'POST',
        body,
        headers: {
          origin: 'https://site.example',
          ...(typeof body === 'string' && { 'content-type': 'application/json' }),
          ...headers,
        },
      });
    const json = JSON.stringify(enquiry);

    test('sends both emails, with a key that it reads when it runs', async () => {
      const answer = await startFunction(root, 'contact', withKey())(post(json));
      expect(await answer.json()).toMatchObject({ error: null });
      expect(await mailbox.messages()).toHaveLength(2);
    });

    test('answers a form sent without scripts with a page', async () => {
      const form = new URLSearchParams({ ...enquiry, message: 'Zoë asks: «مرحبا» & more?' });
      const answer = await startFunction(root, 'contact', withKey())(post(form));
      expect([answer.status, await answer.text()]).toEqual([200, expect.stringContaining('<main')]);
      expect(JSON.stringify(await mailbox.messages())).toContain('Zoë asks: «مرحبا»');
    });

    test("limits each client by Netlify's word for its address, and not by its own", async () => {
      const call = startFunction(root, 'contact', { ...withKey(), RATE_LIMIT_PER_CLIENT: '1' });
      const from = async (address: string, claimed: string) => {
        const headers = { 'x-nf-client-connection-ip': claimed, 'x-forwarded-for': claimed };
        return (await call(post(json, headers), address)).status;
      };
      expect(await from('192.0.2.1', '198.51.100.1')).toBe(200);
      expect(await from('192.0.2.2', '198.51.100.1')).toBe(200);
      expect(await from('192.0.2.1', '198.51.100.2')).toBe(429);
    });

    test('keeps what an outage stops, for the scheduled function to send', async () => {
      const health = () =>
        startFunction(
          root,
          'health',
          withKey(),
        )(new Request('https://site.example/healthz/sending'));
      await mailbox.fail({ kind: 'refuse' });
      const answer = await startFunction(root, 'contact', withKey())(post(json));
      expect([(await answer.json()).error.kept, (await health()).status]).toEqual([
        expect.any(String),
        503,
      ]);

      await mailbox.fail();
      const onSchedule = startFunction(root, 'queue', withKey());
      while ((await mailbox.messages()).length < 2)
        await onSchedule(new Request('https://site.example/'));
      expect((await health()).status).toBe(200);
    });

    test('refuses what the server refuses', async () => {
      const call = startFunction(root, 'contact', withKey());
      expect((await call(post(json, { origin: 'https://other.example' }))).status).toBe(403);
      expect((await call(post('{'))).status).toBe(400);
      expect((await call(post('{}'))).status).toBe(422);
      expect((await call(post(' '.repeat(2_000_000)))).status).toBe(413);
    });

    test('with no key, fails every send, even with a mailbox in reach', async () => {
      const call = startFunction(root, 'contact', { MAILBOX_PORT: new URL(mailbox.url).port });
      expect([(await call(post(json))).status, (await call(post(json))).status]).toEqual([
        502, 502,
      ]);
      expect(await mailbox.messages()).toEqual([]);
    });
  });

  test('the newsletter function mails a link that it then accepts', async () => {
    const call = startFunction(root, 'newsletter', withKey());
    const body = new URLSearchParams({ subscriber: 'ada@mail.example' });
    await call(new Request('https://site.example/api/newsletter', { method: 'POST', body }));

    const [message] = await mailbox.messages();
    const link = /^http\S+$/m.exec(message?.text ?? '')?.[0] ?? '';
    expect((await call(new Request(link))).status).toBe(200);
  });
});

test('an ordinary build leaves the adapter out', () => {
  expect(['public/_headers', 'public/_redirects'].filter((file) => existsSync(file))).toEqual([]);
});
