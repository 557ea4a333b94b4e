import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import { systemClock } from '../email/clock';
import { fileStore } from '../email/store/file-store';
import { memoryFiles } from '../email/store/memory';
import { temporarySmtp } from '../email/testing/smtp-server';
import { bySmtp as bySmtpAt } from '../email/transport/smtp';
import { isChatAddress } from '../email/webhook';
import { honeypotField } from '../features/forms/rules';
import { enquiry, mail } from '../features/forms/testing/fixtures';
import { testRelay } from '../features/forms/testing/relay';
import { listen } from './listen';

jest.setTimeout(30_000);

const relays: ReturnType<typeof testRelay>[] = [];

/** On the real clock, because these routes use real sockets. */
function realRelay({ smtpUrl, webhookUrl: url, webhookSecret: secret, ...sending }) {
  const routes = {
    smtp: smtpUrl && bySmtpAt(smtpUrl, 'acme.example'),
    webhook: url && { url, secret },
  };
  const relay = testRelay({
    sending: { clock: systemClock, callsPerSecond: 1000, ...routes, ...sending },
  });
  relays.push(relay);
  return { ...relay, drain: () => relay.queue().drain(9000, 2000) };
}

const smtp = temporarySmtp();
const received: { headers; body: string; event }[] = [];
const hooks = new EventEmitter();
let answer: (response) => void;
let webhookUrl: string;
const receiver = createServer(async (request, response) => {
  const body = await text(request);
  received.push({ headers: request.headers, body, event: JSON.parse(body) });
  answer(response);
  hooks.emit('post');
});

const accept = (response) => response.end();
beforeAll(async () => void (webhookUrl = await listen(receiver, '127.0.0.1', 0)));
beforeEach(() => void ((received.length = 0), (answer = accept)));
afterEach(() => relays.splice(0).forEach((relay) => relay.kill()));
afterAll(() => receiver.close().closeAllConnections());

const bySmtp = () => smtp.mail.flatMap(({ to }) => to);

describe('SMTP', () => {
  test('alone, sends both emails whole, and only once', async () => {
    const relay = realRelay({ provider: undefined, smtpUrl: smtp.url });
    const changes = {
      firstName: 'رنا',
      lastName: 'Bcc: x@other.example',
      message: 'Line\n.\n<b>رسالة</b>',
    };
    expect((await relay.postJson(changes)).status).toBe(200);
    relay.restart();
    expect((await relay.postJson(changes)).status).toBe(200);
    expect(bySmtp()).toEqual([mail.inbox, enquiry.email]);
    expect(smtp.mail[0]).toMatchObject({
      subject: 'Enquiry from رنا Bcc: x@other.example',
      replyTo: { text: enquiry.email },
      text: expect.stringContaining('\nLine\n.\n<b>رسالة</b>\n'),
      html: expect.stringContaining('&lt;b&gt;رسالة'),
    });
  });

  test('is not used while the provider works, or for what the provider has sent', async () => {
    const relay = realRelay({ smtpUrl: smtp.url });
    await relay.mailbox.fail({ kind: 'drop', times: 1 });
    await relay.postJson();
    await relay.mailbox.fail({ kind: 'refuse' });
    expect((await relay.postJson()).status).toBe(200);
    expect([relay.recipients(), bySmtp()]).toEqual([[mail.inbox, enquiry.email], []]);
  });

  test.each(['refuse', 'quota', 'server-error'] as const)('takes over after %s', async (kind) => {
    const relay = realRelay({ smtpUrl: smtp.url });
    await relay.mailbox.fail({ kind });
    expect((await relay.postJson()).status).toBe(200);
    await relay.mailbox.fail();
    await relay.postJson();
    expect([relay.recipients(), bySmtp()]).toEqual([[], [mail.inbox, enquiry.email]]);
    expect(relay.log[0]).toMatch(
      /^notification \S+ went by SMTP, because the provider failed: \d+ \w+$/,
    );
  });

  test('sends a second copy, with the same reference, when replies keep getting lost', async () => {
    const relay = realRelay({ smtpUrl: smtp.url });
    await relay.mailbox.fail({ kind: 'drop', email: 1 });
    const { data } = await (await relay.postJson()).json();
    expect(relay.mailbox.messages()[0].text).toContain(data.reference);
    expect(smtp.mail).toMatchObject([{ text: expect.stringContaining(data.reference) }]);
  });

  test('waits for a server that answers the end of a message after 11 s, and sends one copy', async () => {
    const relay = realRelay({ provider: undefined, smtpUrl: smtp.url });
    smtp.delayMs = 11_000;
    expect((await relay.postJson()).status).toBe(502);
    smtp.delayMs = 0;
    expect((await relay.postJson()).status).toBe(200);
    await relay.drain();
    expect(bySmtp()).toEqual([mail.inbox, enquiry.email]);
    expect(smtp.mail[0].greeting).toBe('acme.example');
  });

  test('with both routes down, names both causes and no address or password', async () => {
    const relay = realRelay({ smtpUrl: smtp.url });
    await relay.mailbox.fail({ kind: 'refuse' });
    smtp.refusal = 550;
    expect((await relay.postJson()).status).toBe(502);
    expect((await relay.health()).cause).toBe('403 validation_error; SMTP 550');
    expect(relay.log.join()).not.toMatch(/@|word/);
    smtp.refusal = 0;
    await relay.drain();
    expect(bySmtp()).toEqual([mail.inbox, enquiry.email]);
  });
});

describe('the webhook', () => {
  const webhookSecret = `whsec_${Buffer.from('a secret of some length').toString('base64')}`;

  test('gets each enquiry, signed, under an id that a resend keeps', async () => {
    const relay = realRelay({ webhookUrl, webhookSecret });
    const typed = { firstName: '<!channel>', sourcePage: '/about', campaign: 'utm_source=news' };
    const { data } = await (await relay.postJson(typed)).json();
    for (const changes of [{ ...typed, sourcePage: '/' }, { [honeypotField]: 'x' }, {}]) {
      await relay.drain();
      await relay.postJson(changes);
    }
    await relay.drain();

    const [first, resend, other] = received.map(({ headers }) => headers['webhook-id']);
    expect([received.length, resend === first, other === first]).toEqual([3, true, false]);
    expect(new Webhook(webhookSecret).verify(received[0].body, received[0].headers)).toEqual({
      type: 'enquiry.received',
      timestamp: expect.any(String),
      text: `New enquiry ${data.reference}: Digital Forensics & IR`,
      data: {
        ...{ ...enquiry, ...data, firstName: '<!channel>', serviceLabel: 'Digital Forensics & IR' },
        ...{
          form: 'contact',
          page: '/contact',
          language: 'en-GB',
          sourcePage: '/about',
          utm: { utm_source: 'news' },
        },
      },
    });
  });

  test('does not hold up the visitor, and is tried again', async () => {
    let held;
    answer = (response) => (held = response);
    const relay = realRelay({ webhookUrl });
    const [{ status }] = await Promise.all([relay.postJson(), once(hooks, 'post')]);
    expect([status, held.writableEnded]).toEqual([200, false]);

    answer = accept;
    held.writeHead(302, { location: '/elsewhere' }).end();
    await relay.drain();
    expect(received.map(({ body }) => body)).toEqual([received[0].body, received[0].body]);
    expect(received[0].headers).not.toHaveProperty('webhook-signature');
    expect(relay.log.join()).toMatch(/webhook \S+ failed: webhook 302/);
  });

  test('fails the health check while it answers 500, and outlasts a restart', async () => {
    answer = (response) => response.writeHead(500).end();
    const relay = realRelay({ webhookUrl });
    await relay.postJson();
    await relay.queue().drain(9000, 0);
    expect(await relay.health()).toMatchObject({ status: 'failing', cause: 'webhook 500' });
    answer = accept;
    relay.restart();
    while ((await relay.health()).cause) await delay(50);
    expect(received.at(-1).event.data.email).toBe(enquiry.email);
  });

  test('at a chat service, gets only the line of text', async () => {
    const relay = realRelay({ webhookUrl: `${webhookUrl}/hooks/${'a1'.repeat(13)}` });
    const { data } = await (await relay.postJson()).json();
    await relay.drain();
    expect(received[0].event).toEqual({ text: expect.stringContaining(data.reference) });
  });

  test.each([
    ['https://hooks.slack.com/services/T01/B02/abc', true],
    ['https://chat.googleapis.com/v1/spaces/A/messages?key=k', true],
    ['https://hooks.zapier.com/hooks/catch/123/abc/', false],
    ['https://n8n.acme.example/webhook/enquiries', false],
  ])('%s is a chat address: %s', (url, isChat) => expect(isChatAddress(url)).toBe(isChat));

  test('gets the enquiry while email is down, and hears of the outage and its end once', async () => {
    const relay = realRelay({ webhookUrl });
    await relay.mailbox.fail({ kind: 'quota' });
    await relay.postJson();
    while (received.length < 2) await once(hooks, 'post');
    await relay.mailbox.fail();
    await relay.drain();
    expect(received.map(({ event }) => [event.type, event.data.cause])).toEqual([
      ['enquiry.received', undefined],
      ['sending.failed', '429 daily_quota_exceeded'],
      ['sending.recovered', undefined],
    ]);
  });

  test('hears of an outage once, though a second instance missed the first one’s mark', async () => {
    const store = fileStore(memoryFiles());
    const first = realRelay({ webhookUrl, store });
    await first.mailbox.fail({ kind: 'quota' });
    await first.postJson();
    while (received.length < 2) await once(hooks, 'post');
    await first.queue().drain(500, 0);

    const marks = async (list: string) => (list === 'outage' ? [] : store.marks(list));
    const { provider } = first.mailbox;
    const second = realRelay({ webhookUrl, provider, store: { ...store, marks } });
    await second.queue().drain(500, 0);
    expect(second.log).toContain('Enquiries cannot be emailed: 429 daily_quota_exceeded');
    expect(received.map(({ event }) => event.type)).toEqual(['enquiry.received', 'sending.failed']);
  });
});
