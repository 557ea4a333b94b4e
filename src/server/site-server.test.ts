import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { largestBody, readBody } from '../lib/http/body';
import { ask } from './testing/ask';
import { folderWith } from './testing/folder';
import { serveFolder } from './testing/serve-folder';

const folder = folderWith({ 'index.html': 'home' });
const webGlobals = [Request, Response];
const portOf = (url: string): number => Number(new URL(url).port);

/** A server whose enquiries wait for the test to release them. */
async function serveSlowly() {
  const events = new EventEmitter();
  const server = await serveFolder(folder, {
    async contact() {
      events.emit('arrived');
      await once(events, 'released');
      return new Response('sent');
    },
  });
  return { server, events };
}

test('closing refuses newcomers, and answers the enquiry in flight', async () => {
  const { server, events } = await serveSlowly();
  const enquiry = ask(server.url, '/api/contact', { method: 'POST' });
  await once(events, 'arrived');

  const closed = server.close();
  await expect(ask(server.url, '/')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  events.emit('released');
  expect((await enquiry).body).toBe('sent');
  await closed;
});

test('closing waits for an enquiry whose sender has gone', async () => {
  const { server, events } = await serveSlowly();
  const enquiry = request(`${server.url}/api/contact`, { method: 'POST' }).end();
  await once(events, 'arrived');
  await once(enquiry.destroy(), 'error');

  const onClosed = jest.fn();
  const closed = server.close().then(onClosed);
  // A whole round trip elsewhere gives a close that does not wait its chance to finish.
  await ask((await serveFolder(folder)).url, '/');
  expect(onClosed).not.toHaveBeenCalled();
  events.emit('released');
  await closed;
});

test("a browser's spare connection does not keep the server open", async () => {
  const server = await serveFolder(folder);
  const spare = connect(portOf(server.url), '127.0.0.1');
  await ask(server.url, '/');
  const [received] = await Promise.all([text(spare), server.close()]);
  expect(received).toBe('');
});

test.each([
  ['headers', 'GET / HTTP/1.1\r\nHost: localhost\r\n'],
  ['body', 'POST /api/contact HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf'],
])('drops a client that never finishes its %s', async (_part, opening) => {
  const server = await serveFolder(folder, {
    headerTimeoutMs: 200,
  });
  const client = connect(portOf(server.url), '127.0.0.1');
  client.write(opening);
  expect(await text(client)).toMatch(/^HTTP\/1.1 408 /);
});

test('closing does not wait for a post that is half sent', async () => {
  const { server, events } = await serveSlowly();
  const arrived = jest.fn();
  events.on('arrived', arrived);
  const client = connect(portOf(server.url), '127.0.0.1');
  client.write('POST /api/contact HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf');
  await ask(server.url, '/');
  const [received] = await Promise.all([text(client), server.close()]);
  expect([received, arrived.mock.calls]).toEqual(['', []]);
});

const tooMuch = 'x'.repeat(2 * largestBody);

test.each([
  `Content-Length: ${tooMuch.length}\r\n\r\n${tooMuch}`,
  `Transfer-Encoding: chunked\r\n\r\n${tooMuch.length.toString(16)}\r\n${tooMuch}\r\n0\r\n\r\n`,
])('after a body past the limit, the connection takes another request (%#)', async (rest) => {
  const contact = async (post: Request) => new Response((await readBody(post, [])).problem);
  const client = connect(portOf((await serveFolder(folder, { contact })).url), '127.0.0.1');
  client.write(
    `POST /api/contact HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n${rest}`,
  );
  client.write('GET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n');
  expect(await text(client)).toMatch(/too_large[^]*home$/);
});

const head = 'POST /api/contact HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n';

test('a slow client may finish a body past the limit before it reads the answer', async () => {
  const contact = async (post: Request) => new Response((await readBody(post, [])).problem);
  const client = connect(portOf((await serveFolder(folder, { contact })).url), '127.0.0.1');
  const chunk = `${tooMuch.length.toString(16)}\r\n${tooMuch}\r\n`;
  client.write(`${head}Transfer-Encoding: chunked\r\n\r\n${chunk}`);
  await delay(1_000);
  client.write(`${chunk}0\r\n\r\nGET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n`);
  expect(await text(client)).toMatch(/too_large[^]*home$/);
});

test('a whole post is handled although its sender hangs up at once', async () => {
  const { server, events } = await serveSlowly();
  connect(portOf(server.url), '127.0.0.1').end(`${head}Content-Length: 2\r\n\r\n{}`).resume();
  await once(events, 'arrived');
  events.emit('released');
});

test('a monitor that names no host is answered, and the globals stay as they were', async () => {
  const client = connect(portOf((await serveFolder(folder)).url), '127.0.0.1');
  client.write('GET /healthz/sending HTTP/1.0\r\n\r\n');
  expect(await text(client)).toMatch(/^HTTP\/1.1 200 [^]*"ok"/);
  expect([Request, Response]).toEqual(webGlobals);
});

test('a handler that throws gets a 500 that is not cached', async () => {
  const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
  const { url } = await serveFolder(folder, { contact: () => Promise.reject(new Error('bug')) });
  expect(await ask(url, '/api/contact', { method: 'POST' })).toMatchObject({
    status: 500,
    headers: { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' },
  });
  expect(logged).toHaveBeenCalledTimes(1);
  logged.mockRestore();
});

test('a taken port gets one line', async () => {
  const port = portOf((await serveFolder(folder)).url);
  await expect(serveFolder(folder, { port })).rejects.toThrow(
    `Port ${port} is taken. Stop what is using it, or set PORT.`,
  );
});
