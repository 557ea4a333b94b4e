import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { temporaryMailbox } from '../../src/email/testing/temporary-mailbox';
import { freePort } from '../../src/lib/http/testing/redis-server';
import { bundleBeside, enquiry } from '../../src/server/testing/bundled';
import { folderWith } from '../../src/server/testing/folder';

// The real server against Mailpit, a real SMTP server that asks for STARTTLS and a password.

const running: ChildProcess[] = [];
const provider = temporaryMailbox();
const files = folderWith({ passwords: 'site:p@ss\n' });
const [certificate, key] = ['certificate.pem', 'key.pem'].map((name) => join(files, name));
let root: string, api: string, smtpUrl: string;

async function until<Value>(look: () => Value | Promise<Value>) {
  for (;;) {
    const value = await look();
    if (value) return value;
    await delay(100);
  }
}

beforeAll(async () => {
  root = await bundleBeside({ 'public/index.html': 'home' });
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'pipe',
  });
  const [smtp, http] = [await freePort(), await freePort()].map((port) => `127.0.0.1:${port}`);
  const mailpit = spawn('mailpit', [
    ...['--smtp', smtp, '--listen', http, '--disable-version-check', '--smtp-disable-rdns'],
    ...['--smtp-tls-cert', certificate, '--smtp-tls-key', key, '--smtp-require-starttls'],
    ...['--smtp-auth-file', join(files, 'passwords')],
  ]);
  running.push(mailpit);
  await once(mailpit, 'spawn');
  [api, smtpUrl] = [`http://${http}/api/v1`, `smtp://site:p%40ss@${smtp}`];
  await until(() => fetch(`${api}/messages`).catch(() => undefined));
});
beforeEach(() => fetch(`${api}/messages`, { method: 'DELETE' }));
afterAll(() => running.forEach((child) => child.kill('SIGKILL')));

async function start(settings: object) {
  const env = { PORT: '0', NODE_EXTRA_CA_CERTS: certificate, SMTP_URL: smtpUrl, ...settings };
  const server = spawn(process.execPath, [join(root, 'dist/server.cjs')], {
    cwd: folderWith({}),
    env,
  });
  running.push(server);
  let log = '';
  server.stdout.on('data', (chunk) => (log += chunk));
  await until(() => log.includes('SMTP_URL '));
  const site = /http:\S+/.exec(log)[0];
  const send = (changes = {}) =>
    fetch(`${site}/api/contact`, {
      method: 'POST',
      body: new URLSearchParams({ ...enquiry, ...changes }),
    });
  return { site, send, log: () => log };
}

async function inbox() {
  const { messages } = await (await fetch(`${api}/messages`)).json();
  const read = async ({ ID }) => ({
    ...(await (await fetch(`${api}/message/${ID}`)).json()),
    raw: await (await fetch(`${api}/message/${ID}/raw`)).text(),
  });
  const all = await Promise.all(messages.map(read));
  return { all, notification: all.find(({ To }) => To[0].Address !== enquiry.email) };
}

test('SMTP alone is verified at start, greets with the site’s name, and sends one of each', async () => {
  const { send, log } = await start({});
  expect(log()).toContain('SMTP_URL works.');
  const changes = { firstName: 'رنا', message: 'Hello,\n.\nنريد اختبار iOS' };
  expect([(await send(changes)).status, (await send(changes)).status]).toEqual([200, 200]);

  const { all, notification } = await inbox();
  expect(all).toHaveLength(2);
  expect(notification.Subject).toContain('رنا');
  expect(notification.ReplyTo).toMatchObject([{ Address: enquiry.email }]);
  expect(notification.Text.replaceAll('\r', '')).toContain(changes.message);
  expect(notification.raw).toMatch(/^Received: from keep\.example /m);
});

test('a wrong password is reported at start, and the enquiry is kept', async () => {
  const { site, send, log } = await start({ SMTP_URL: smtpUrl.replace('p%40ss', 'wrong') });
  expect(log()).toContain('SMTP_URL does not work: SMTP 535');
  expect((await send()).status).toBe(502);
  const health = await (await fetch(`${site}/healthz/sending`)).json();
  expect(health).toMatchObject({ cause: 'SMTP 535', backlog: 1 });
});

test('a notification that the provider suppresses arrives by SMTP, and the health check fails', async () => {
  const { site, send } = await start({ EMAIL_API_KEY: 're_real', EMAIL_API_URL: provider.url });
  expect((await send()).status).toBe(200);
  const [{ to }] = await provider.messages();
  await fetch(`${provider.url}/deliveries`, {
    method: 'POST',
    body: JSON.stringify({ [to[0]]: 'suppressed' }),
  });
  expect((await until(async () => (await inbox()).notification)).Text).toContain(enquiry.message);
  expect((await fetch(`${site}/healthz/sending`)).status).toBe(503);
});

test('a pasted PGP message decrypts from the text part', async () => {
  const gpg = (action: string, input: string) =>
    execFileSync(
      'gpg',
      [
        '--homedir',
        files,
        '--batch',
        '--no-autostart',
        '--no-symkey-cache',
        '--s2k-count=65536',
        '--passphrase',
        'open',
        '--armor',
        action,
      ],
      { input, encoding: 'utf8', stdio: 'pipe' },
    );
  await (await start({})).send({ message: gpg('--symmetric', 'The secret.') });
  expect(gpg('--decrypt', (await inbox()).notification.Text)).toBe('The secret.');
});
