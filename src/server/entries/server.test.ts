import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { temporaryMailbox } from '../../email/testing/temporary-mailbox';
import { freePort, startRedis } from '../../lib/http/testing/redis-server';
import { createSiteContext } from '../../engine/site-context';
import { loadContent } from '../../engine/read/load';
import type { Environment } from '../../lib/environment';
import { bundleBeside, enquiry } from '../testing/bundled';
import { folderWith } from '../testing/folder';

jest.setTimeout(60_000);

let root: string;
const started: ChildProcess[] = [];

beforeAll(async () => {
  const headers = [{ source: '/*', headers: [{ key: 'X-Frame-Options', value: 'DENY' }] }];
  root = await bundleBeside({
    'public/index.html': 'home',
    'dist/hosting.json': JSON.stringify({ headers }),
  });
});

afterEach(() => started.forEach((child) => child.kill()));

function run(settings: Environment = {}, ...args: string[]) {
  const cwd = folderWith({});
  const env = {
    PORT: '0',
    MAILBOX_PORT: '0',
    EMAIL_RATE_LIMIT: '100',
    ...settings,
  } as NodeJS.ProcessEnv;
  const child = spawn(process.execPath, [join(root, 'dist/server.cjs'), ...args], { cwd, env });
  started.push(child);
  return {
    cwd,
    child,
    exited: once(child, 'exit'),
    mail: () => readdirSync(join(cwd, '.mailbox')),
  };
}

async function start(settings?: Environment) {
  const server = run(settings);
  const greeting = String(await once(server.child.stdout, 'data'));
  const [site = '', mailbox] = greeting.match(/http:\S+/g) ?? [];
  return { ...server, greeting, site, mailbox };
}

const json = { method: 'POST', headers: { 'content-type': 'application/json' } };
const send = (site: string) =>
  fetch(`${site}/api/contact`, { ...json, body: JSON.stringify(enquiry) });

test('serves the site and sends an enquiry to the mailbox, which never sees the key', async () => {
  const { site, mailbox, greeting, mail } = await start({
    USE_MAILBOX: '1',
    EMAIL_API_KEY: 're_real',
    EMAIL_API_URL: 'http://127.0.0.1:1',
  });
  expect(await (await fetch(site)).text()).toBe('home');

  const response = await send(site);
  expect(response.status).toBe(200);
  expect(response.headers.get('x-frame-options')).toBe('DENY');
  expect(mail()).toHaveLength(2);
  expect(greeting + (await (await fetch(`${mailbox}/calls`)).text())).not.toContain('re_real');
});

test('answers a plain form post with a page', async () => {
  const { site } = await start();
  const body = new URLSearchParams({ ...enquiry, email: 'nobody' });
  const response = await fetch(`${site}/api/contact`, { method: 'POST', body });
  expect(response.status).toBe(422);
  expect(await response.text()).toContain('value="Lovelace"');
});

const askForLink = (site: string, headers = {}) =>
  request(`${site}/api/newsletter`, { ...json, headers: { ...json.headers, ...headers } }).end(
    '{"subscriber":"ada@mail.example"}',
  );

test('a newsletter link leads to this server for the mailbox, else to the site, whatever the Host', async () => {
  const local = await start({ USE_MAILBOX: '1' });
  const live = await start({
    EMAIL_API_KEY: 're_real',
    EMAIL_API_URL: local.mailbox,
    TRUST_PROXY: '1',
  });
  const headers = { host: 'other.example', 'x-forwarded-host': 'other.example' };
  for (const { site } of [local, live]) await once(askForLink(site, headers), 'response');

  const mail: { text: string }[] = await (await fetch(`${local.mailbox}/messages`)).json();
  const links = mail.map(({ text }) => new URL(/^http\S+$/m.exec(text)?.[0] ?? ''));
  const { site } = createSiteContext(loadContent('example/content').entries);
  expect(links.map(({ origin }) => origin)).toEqual([local.site, site.url]);
  expect((await fetch(links[0]!)).status).toBe(200);
});

test('subscriptions use none of a client’s enquiries', async () => {
  const { site } = await start({ RATE_LIMIT_PER_CLIENT: '1' });
  await once(askForLink(site), 'response');
  expect(await once(askForLink(site), 'response')).toMatchObject([{ statusCode: 429 }]);
  expect((await send(site)).status).toBe(200);
});

test('in public with no key, serves the pages and fails each send', async () => {
  const { site, mailbox, greeting } = await start({ TRUST_PROXY: '1' });
  expect(greeting).toContain('Every enquiry will fail');
  expect(mailbox).toBeUndefined();
  expect((await fetch(site)).status).toBe(200);
  expect((await send(site)).status).toBe(502);
  expect((await fetch(`${site}/healthz/sending`)).status).toBe(503);
});

const setFault = (mailbox: string, faults: object[]) =>
  fetch(`${mailbox}/faults`, { method: 'POST', body: JSON.stringify(faults) });

test('its health follows the sends, and costs the provider no call', async () => {
  const { site, mailbox } = await start();
  const health = () =>
    fetch(`${site}/healthz/sending`).then(async (answer) => [answer.status, await answer.json()]);
  expect(await health()).toEqual([200, { status: 'ok', backlog: 0 }]);
  expect(await (await fetch(`${mailbox}/calls`)).json()).toEqual([]);

  await setFault(mailbox, [{ kind: 'quota' }]);
  await send(site);
  const cause = '429 daily_quota_exceeded';
  expect(await health()).toEqual([
    503,
    { status: 'failing', cause, ageSeconds: expect.any(Number), backlog: 1 },
  ]);
  expect((await fetch(`${site}/healthz`)).status).toBe(200);

  await setFault(mailbox, []);
  await send(site);
  expect(await health()).toEqual([200, { status: 'ok', backlog: 0 }]);
});

test.each([
  [{ times: 2 }, 2, 'sent from the queue'],
  [{}, 0, 'Still waiting in the queue: 1'],
])('on the signal it sends what is due, despite %j', async (times, emails, outcome) => {
  const { child, exited, site, mailbox, mail } = await start({ SHUTDOWN_SECONDS: '3' });
  const log = text(child.stdout);
  await setFault(mailbox, [{ kind: 'refuse', ...times }]);
  expect((await send(site)).status).toBe(502);
  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  expect(mail()).toHaveLength(emails);
  expect(await log).toMatch(new RegExp(`enquiry \\S+ failed[^]*${outcome}`));
});

test('keeps the mailbox open for an enquiry that was in flight at the signal', async () => {
  const { child, exited, site, mail } = await start();
  const headers = { ...json.headers, expect: '100-continue' };
  const posting = request(`${site}/api/contact`, { ...json, headers });
  await once(posting, 'continue');

  child.kill('SIGTERM');
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  const [response] = await once(posting.end(JSON.stringify(enquiry)), 'response');

  expect(response.resume().statusCode).toBe(200);
  expect(await exited).toEqual([0, null]);
  expect(mail()).toHaveLength(2);
});

test.each(['PORT', 'MAILBOX_PORT'])('a taken %s ends it with one line', async (setting) => {
  const { port } = new URL((await start()).site);
  const { child, exited } = run({ [setting]: port });
  expect(await text(child.stderr)).toBe(
    `Port ${port} is taken. Stop what is using it, or set ${setting}.\n`,
  );
  expect(await exited).toEqual([1, null]);
});

describe('the queue', () => {
  const provider = temporaryMailbox();
  const live = () => ({ EMAIL_API_KEY: 're_real', EMAIL_API_URL: provider.url });
  const healthOf = async (site: string) => (await fetch(`${site}/healthz/sending`)).json();
  async function untilSent(site: string) {
    while ((await healthOf(site)).backlog > 0) await delay(50);
  }
  async function queue(settings: Environment, ...args: string[]) {
    const { child, exited } = run(settings, 'queue', ...args);
    const [printed, complaint, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      exited,
    ]);
    return code === 0 ? printed : `${code}: ${complaint}`;
  }

  let redis;
  afterEach(() => redis?.stop());
  async function withRedis() {
    const port = await freePort();
    redis = await startRedis(port);
    return { REDIS_URL: `redis://127.0.0.1:${port}` };
  }

  test.each([
    ['DATA_DIR', async () => ({ DATA_DIR: folderWith({}) })],
    ['STATE_DIRECTORY', async () => ({ STATE_DIRECTORY: folderWith({}) })],
    ['Redis', withRedis],
  ])('in %s outlives kill -9, and the command lists, prints and erases', async (_, store) => {
    const settings = { ...live(), ...(await store()) };
    const first = await start(settings);
    await provider.fail({ kind: 'refuse' });
    const references = [];
    for (const company of ['Stays', 'Goes']) {
      const body = JSON.stringify({ ...enquiry, company });
      const answer = await fetch(`${first.site}/api/contact`, { ...json, body });
      references.push((await answer.json()).error.kept);
    }
    first.child.kill('SIGKILL');
    await first.exited;

    const listed = await queue(settings);
    expect(listed).toMatch(new RegExp(`${references[0]} +notification +403 validation_error`));
    expect(listed).not.toContain(enquiry.email);
    const printed = JSON.parse(await queue(settings, '--json'));
    expect(printed.map(({ content }) => content.enquiry.company)).toEqual(['Stays', 'Goes']);
    expect(await queue(settings, '--drop', references[1].toLowerCase())).toMatch(/^Erased/);
    expect(await queue(settings, '--drop', references[1])).toMatch(/^1: Nothing waits under/);

    await provider.fail();
    await untilSent((await start(settings)).site);
    expect(await provider.messages()).toMatchObject([
      { text: expect.stringContaining('Stays') },
      { to: [enquiry.email] },
    ]);
  });

  test('is in .data by default, where only its owner can read it', async () => {
    const { site, cwd } = await start(live());
    await provider.fail({ kind: 'refuse' });
    await send(site);
    const folder = join(cwd, '.data/queue/emails');
    const file = readdirSync(folder).find((name) => name.endsWith('.json'));
    const modes = [join(cwd, '.data'), join(folder, file)].map(
      (path) => statSync(path).mode & 0o777,
    );
    expect(modes).toEqual([0o700, 0o600]);
  });

  test.each([
    ['a folder that cannot be made', { DATA_DIR: '/dev/null/queue' }, 'ENOTDIR'],
    ['a Redis that is down', { REDIS_URL: 'redis://127.0.0.1:1' }, 'Redis cannot be reached'],
  ])('with %s, still sends, and says that nothing is kept', async (_, store, code) => {
    const { site } = await start({ ...live(), ...store });
    expect((await send(site)).status).toBe(200);
    expect((await healthOf(site)).cause).toBe(`the queue cannot be stored: ${code}`);
  });

  test('with nowhere to write, as under DynamicUser, is in the temporary folder', async () => {
    const [cwd, TMPDIR] = [folderWith({}), folderWith({})];
    for (const [folder, mode] of [
      [root, 0o755],
      [cwd, 0o555],
      [TMPDIR, 0o777],
    ] as const)
      chmodSync(folder, mode);
    async function startConfined() {
      const nobody = process.getuid() === 0 ? { uid: 65_534 } : {};
      const env = { ...live(), PORT: '0', TMPDIR };
      const child = spawn(process.execPath, [join(root, 'dist/server.cjs')], {
        cwd,
        env,
        ...nobody,
      });
      started.push(child);
      const greeting = String(await once(child.stdout, 'data'));
      return { child, greeting, site: /http:\S+/.exec(greeting)[0] };
    }
    const { child, greeting, site } = await startConfined();
    expect(greeting).toMatch(new RegExp(`The queue is in ${TMPDIR}.* temporary folder`));
    await provider.fail({ kind: 'refuse' });
    await send(site);
    child.kill('SIGKILL');
    await provider.fail();
    await untilSent((await startConfined()).site);
    expect(await provider.messages()).toHaveLength(2);
  });

  test('with room for only part of an enquiry, does not say that it is kept', async () => {
    const command = [
      '-c',
      'ulimit -f 8; exec "$@"',
      'sh',
      process.execPath,
      join(root, 'dist/server.cjs'),
    ];
    const child = spawn('/bin/sh', command, { cwd: folderWith({}), env: { ...live(), PORT: '0' } });
    started.push(child);
    const [site] = /http:\S+/.exec(String(await once(child.stdout, 'data')));
    await provider.fail({ kind: 'refuse' });
    const body = JSON.stringify({ ...enquiry, message: 'x'.repeat(10_000) });
    const answer = await fetch(`${site}/api/contact`, { ...json, body });
    expect([answer.status, (await answer.json()).error.kept]).toEqual([502, undefined]);
    await provider.fail();
    await untilSent(site);
    expect(await provider.messages()).toHaveLength(2);
  });

  test('uses a Redis that starts late, and carries on while it is full or silent', async () => {
    const port = await freePort();
    const { site } = await start({ ...live(), REDIS_URL: `redis://127.0.0.1:${port}` });
    const sendAs = async (company: string) => {
      const body = JSON.stringify({ ...enquiry, company, email: `${company}@mail.example` });
      const { status } = await fetch(`${site}/api/contact`, { ...json, body });
      return [status, (await healthOf(site)).cause];
    };
    expect((await sendAs('down'))[0]).toBe(200);
    redis = await startRedis(port);
    while ((await healthOf(site)).cause) await delay(50);
    expect(await sendAs('up')).toEqual([200, undefined]);

    execFileSync('redis-cli', ['-p', `${port}`, 'config', 'set', 'maxmemory', '1']);
    expect(await sendAs('full')).toEqual([200, 'the queue cannot be stored: OOM']);
    redis.freeze();
    expect(await sendAs('silent')).toEqual([200, 'the queue cannot be stored: no answer']);
    expect(await provider.messages()).toHaveLength(8);
  });

  test('keeps what comes through a proxy from the mailbox, until there is a key', async () => {
    const DATA_DIR = folderWith({});
    const { site, child, exited, mail } = await start({ DATA_DIR });
    const headers = { ...json.headers, 'x-forwarded-for': '198.51.100.7' };
    const answer = await fetch(`${site}/api/contact`, {
      ...json,
      headers,
      body: JSON.stringify(enquiry),
    });
    expect([answer.status, (await answer.json()).error.kept]).toEqual([502, expect.any(String)]);
    expect([(await healthOf(site)).cause, mail()]).toEqual(['no provider is set', []]);
    child.kill('SIGKILL');
    await exited;

    await untilSent((await start({ DATA_DIR, ...live() })).site);
    expect(await provider.messages()).toHaveLength(2);
  });
});
