import { referenceOf } from '../reference';
import { honeypotField } from '../rules';
import { enquiry, mail } from '../testing/fixtures';
import { testRelay } from '../testing/relay';
import { largestBody } from '../../../lib/http/body';

const json = { 'Content-Type': 'application/json' };
const oneOfEach = [mail.inbox, enquiry.email];

let relay: ReturnType<typeof testRelay>;
beforeEach(() => void (relay = testRelay()));

describe('a JSON request', () => {
  test('sends both emails in order, and logs only the reference and the outcome', async () => {
    const response = await relay.postJson();
    const body = await response.json();
    expect(response.status).toBe(200);
    expect(body).toEqual({ data: { reference: expect.any(String) }, error: null });
    expect(relay.recipients()).toEqual(oneOfEach);
    expect(relay.log).toEqual([`enquiry ${body.data.reference} sent`]);
  });

  test.each<[number, RequestInit]>([
    [400, { headers: json, body: '{' }],
    [400, { headers: json, body: '[]' }],
    [400, { headers: json, body: '{"message":7}' }],
    [400, { headers: json, body: Buffer.from('{"message":"\xff"}', 'latin1') }],
    [400, { headers: json }],
    [403, { headers: { ...json, Origin: 'https://other.example' }, body: JSON.stringify(enquiry) }],
    [405, { method: 'GET' }],
    [413, { headers: { ...json, 'Content-Length': String(largestBody + 1) }, body: '{}' }],
    [415, { body: JSON.stringify(enquiry) }],
    [422, { headers: json, body: '{}' }],
  ])('is refused with %i (%#)', async (status, init) => {
    const response = await relay.request(init);
    expect(response.status).toBe(status);
    expect(response.headers.get('Allow')).toBe(status === 405 ? 'POST' : null);
    expect(await response.json()).toMatchObject({
      data: null,
      error: { name: expect.any(String) },
    });
    expect(relay.recipients()).toEqual([]);
  });

  test('is refused part-way through a body that never ends', async () => {
    const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) });
    const init = { headers: json, body, duplex: 'half' };
    expect((await relay.request(init)).status).toBe(413);
  });

  test('fails when there is no provider', async () => {
    expect((await testRelay({ sending: { provider: undefined } }).postJson()).status).toBe(502);
  });

  test("fails without repeating the provider's words in the reply or the log", async () => {
    const echo = `secret-key ${enquiry.email}`;
    const fetch = async () => Response.json({ name: echo, message: echo }, { status: 403 });
    relay = testRelay({ sending: { provider: { ...relay.mailbox.provider, fetch } } });
    const response = await relay.postJson();
    expect(response.status).toBe(502);
    expect(await response.text()).not.toContain('secret-key');
    await relay.clock.pass(1000);
    expect(relay.log).toEqual([
      expect.stringMatching(/^enquiry \S+ failed: notification, 403 \(kept\)$/),
      'Enquiries cannot be emailed: 403',
    ]);
  });
});

describe('an ordinary form post', () => {
  test('gets a page that no cache keeps', async () => {
    const response = await relay.postForm();
    expect(response.headers.get('Content-Type')).toBe('text/html; charset=utf-8');
    expect(response.headers.get('Cache-Control')).toBe('no-store');
    expect(await response.json()).toEqual({ status: 'sent', reference: expect.any(String) });
  });

  test('gets its values back with the messages', async () => {
    const response = await relay.postForm({ company: '' });
    expect(response.status).toBe(422);
    expect(await response.json()).toEqual({
      status: 'invalid',
      values: { ...enquiry, company: '', tab: expect.any(String) },
      fields: { company: 'No company' },
    });
  });

  test('gets its values back when the provider fails', async () => {
    await relay.mailbox.fail({ kind: 'refuse' });
    const response = await relay.postForm();
    expect(response.status).toBe(502);
    expect(await response.json()).toEqual({
      status: 'failed',
      values: { ...enquiry, tab: expect.any(String) },
      kept: referenceOf(enquiry),
    });
  });

  test("does not get another site's words back", async () => {
    const response = await relay.postForm({}, { Origin: 'https://other.example' });
    expect(response.status).toBe(403);
    expect(await response.json()).toMatchObject({ status: 'failed', values: { message: '' } });
  });

  test.each(['بِّ', '王', '😀'])('holds a message of 10,000 times %s', async (character) => {
    expect((await relay.postForm({ message: character.repeat(10_000) })).status).toBe(200);
  });
});

describe('one of each email arrives', () => {
  test('after a double click', async () => {
    const responses = await Promise.all([relay.postJson(), relay.postJson()]);
    expect(responses.map(({ status }) => status)).toEqual([200, 200]);
    expect(await relay.mailbox.calls()).toHaveLength(2);
  });

  test('after JSON, a restart, and the same enquiry as a form post', async () => {
    await relay.postJson();
    relay.restart();
    expect((await relay.postForm()).status).toBe(200);
    expect(relay.recipients()).toEqual(oneOfEach);
  });

  test('for each edit, even of a field that the confirmation leaves out', async () => {
    await relay.postJson();
    await relay.postJson({ phone: '' });
    expect(relay.recipients()).toEqual([...oneOfEach, ...oneOfEach]);
  });
});

test('a honeypot catch reaches the company alone, marked, and is answered like any other', async () => {
  const caught = await relay.postJson({ [honeypotField]: 'Cheap watches' });
  const genuine = await testRelay().postJson();
  expect([caught.status, [...caught.headers]]).toEqual([200, [...genuine.headers]]);
  expect(await caught.text()).toBe(await genuine.text());
  expect(relay.mailbox.messages()).toMatchObject([
    {
      to: [mail.inbox],
      subject: '[Spam?] Enquiry from Ada Lovelace',
      html: expect.stringContaining('Probably a robot.'),
    },
  ]);
});
