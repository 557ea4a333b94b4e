import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { startMailbox, type RunningMailbox } from '../../email/mailbox';
import { startBlobs } from '../../email/testing/blobs-server';
import { listen } from '../listen';
import { bundleBeside, enquiry } from '../testing/bundled';
import { folderWith } from '../testing/folder';

jest.setTimeout(60_000);

let root: string;
let url: string;
let mailbox: RunningMailbox;

// As Gatsby does it: the body is read first, and the module is loaded afresh each time.
const host = createServer(async (request, response) => {
  const body = await buffer(request);
  jest.resetModules();
  const bundle = await import(join(root, '.generated/function.bundle'));
  const { pathname, searchParams } = new URL(request.url ?? '', url);
  const handle = pathname === '/api/contact' ? bundle.contactFunction : bundle.newsletterFunction;
  const query = Object.fromEntries(searchParams);
  handle(Object.assign(request, { body, query }), response);
});

beforeAll(async () => {
  root = await bundleBeside({});
  mailbox = await startMailbox({ port: 0, directory: folderWith({}) });
  url = await listen(host, '127.0.0.1', 0);
});

let blobs: Awaited<ReturnType<typeof startBlobs>>;
beforeEach(async () => {
  jest.spyOn(console, 'log').mockImplementation(() => {});
  blobs = await startBlobs();
  await fetch(`${mailbox.url}/messages`, { method: 'DELETE' });
  await setFaults([]);
});

const setFaults = (faults: object[]) =>
  fetch(`${mailbox.url}/faults`, { method: 'POST', body: JSON.stringify(faults) });
const messages = async () => (await fetch(`${mailbox.url}/messages`)).json();

afterEach(async () => {
  await (await globalThis.relayServices)?.queue.drain(0, 0);
  await blobs.stop();
  jest.restoreAllMocks();
  Reflect.deleteProperty(globalThis, 'relayServices');
});

afterAll(async () => {
  host.close().closeAllConnections();
  await mailbox.close();
});

function setSettings(settings: Record<string, string>): void {
  const env = {
    MAILBOX_PORT: new URL(mailbox.url).port,
    EMAIL_RATE_LIMIT: '100',
    RATE_LIMIT_PER_CLIENT: '1',
    DATA_DIR: folderWith({}),
    NETLIFY_BLOBS_CONTEXT: blobs.context,
    ...settings,
  };
  jest.replaceProperty(process, 'env', env as NodeJS.ProcessEnv);
}

async function sendFrom(address: string): Promise<number> {
  const { status } = await fetch(`${url}/api/contact`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      origin: url,
      'x-nf-client-connection-ip': address,
    },
    body: JSON.stringify(enquiry),
  });
  return status;
}

test('sends to the mailbox, and keeps its counts although it is reloaded', async () => {
  setSettings({});
  expect(await sendFrom('192.0.2.1')).toBe(200);
  expect(await (await fetch(`${mailbox.url}/messages`)).json()).toHaveLength(2);
  // Away from Netlify, its header is only the sender's word.
  expect(await sendFrom('192.0.2.2')).toBe(429);
});

async function sendOnNetlify(
  ip: string,
  waitUntil?: (work) => void,
  context = 'production',
): Promise<number> {
  const { netlifyFunctions } = await import(join(root, '.generated/function.bundle'));
  const request = new Request('https://site.example/api/contact', {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: 'https://site.example' },
    body: JSON.stringify(enquiry),
  });
  return (await netlifyFunctions.contact(request, { ip, waitUntil, deploy: { context } })).status;
}

test('on Netlify, tells clients apart by the address in the context', async () => {
  setSettings({ USE_MAILBOX: '1' });
  expect(await sendOnNetlify('192.0.2.1')).toBe(200);
  expect(await sendOnNetlify('192.0.2.2')).toBe(200);
  expect(await sendOnNetlify('192.0.2.1')).toBe(429);
});

test('on Netlify, goes on trying after its answer', async () => {
  setSettings({ USE_MAILBOX: '1' });
  await setFaults([{ kind: 'refuse', times: 2 }]);
  const waitUntil = jest.fn();
  expect(await sendOnNetlify('192.0.2.1', waitUntil)).toBe(502);
  await waitUntil.mock.calls[0][0];
  expect(await (await fetch(`${mailbox.url}/messages`)).json()).toHaveLength(2);
});

/** In an instance that has just started. */
async function callAfresh(name: string): Promise<Response> {
  await (await globalThis.relayServices)?.queue.drain(0, 0);
  Reflect.deleteProperty(globalThis, 'relayServices');
  const { netlifyFunctions } = await import(join(root, '.generated/function.bundle'));
  return netlifyFunctions[name](new Request('https://site.example'), {
    deploy: { context: 'production' },
  });
}

test('on Netlify, the scheduled function sends what an outage left', async () => {
  setSettings({ EMAIL_API_KEY: 're_real', EMAIL_API_URL: mailbox.url });
  await setFaults([{ kind: 'refuse' }]);
  expect(await sendOnNetlify('192.0.2.1')).toBe(502);
  expect((await callAfresh('health')).status).toBe(503);
  await setFaults([]);
  while ((await messages()).length < 2) await callAfresh('queue');
  expect(await (await callAfresh('health')).json()).toEqual({ status: 'ok', backlog: 0 });
  expect(await messages()).toHaveLength(2);
});

test.each(['deploy-preview', 'branch-deploy'])(
  'a %s sends nothing and stores nothing',
  async (context) => {
    const routes = { EMAIL_API_KEY: 're_real', EMAIL_API_URL: mailbox.url };
    setSettings({ ...routes, ENQUIRY_WEBHOOK_URL: `${mailbox.url}/emails` });
    expect(await sendOnNetlify('192.0.2.1', undefined, context)).toBe(502);
    expect([await (await fetch(`${mailbox.url}/calls`)).json(), blobs.isUntouched()]).toEqual([
      [],
      true,
    ]);
  },
);

test('on Netlify with no key, fails the send, though no variable names the host', async () => {
  setSettings({});
  expect(await sendOnNetlify('192.0.2.1')).toBe(502);
});

test('a wrong setting gets a 500 from either host, and one line in the log', async () => {
  const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
  setSettings({ USE_MAILBOX: 'yes' });
  expect([await sendFrom('192.0.2.1'), await sendOnNetlify('192.0.2.1')]).toEqual([500, 500]);
  expect(logged.mock.calls).toEqual(Array(2).fill(['USE_MAILBOX must be 1 or 0, not "yes".']));
});

test('on a serverless host with no key, fails the send', async () => {
  setSettings({ AWS_LAMBDA_FUNCTION_NAME: 'contact' });
  expect(await sendFrom('192.0.2.1')).toBe(502);
});

test('subscribes to the newsletter, by a link that leads back to this host', async () => {
  setSettings({ RATE_LIMIT_PER_CLIENT: '2' });
  const post = (body: URLSearchParams) => fetch(`${url}/api/newsletter`, { method: 'POST', body });
  await post(new URLSearchParams({ subscriber: 'ada@mail.example' }));

  const { text } = (await (await fetch(`${mailbox.url}/messages`)).json()).at(-1);
  const link = new URL(/^http\S+$/m.exec(text)?.[0] ?? '');
  expect(link.host).toBe(`localhost:${new URL(url).port}`);
  expect((await fetch(url + link.pathname + link.search)).status).toBe(200);

  await post(link.searchParams);
  const { data } = await (await fetch(`${mailbox.url}/contacts`)).json();
  expect(data).toMatchObject([{ email: 'ada@mail.example', unsubscribed: false }]);
});
