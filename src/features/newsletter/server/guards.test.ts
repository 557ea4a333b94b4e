import { siteWith } from '../../../engine/testing/content-folder';
import { createLimits } from '../../../lib/http/limits';
import { contentWith, endpoint, pageOf, testNewsletter } from '../testing/newsletter';

const subscriber = 'ada@mail.example';

test.each(['', 'ada@', '"><b>ada</b>'])('%j is refused, and kept as text', async (typed) => {
  const site = testNewsletter();
  const page = await pageOf(await site.postForm({ subscriber: typed }));
  expect(page).toEqual({ status: 422, heading: 'invalid', fields: { subscriber: typed } });
  expect(await site.mailbox.calls()).toEqual([]);
});

const json = { 'Content-Type': 'application/json' };
const body = JSON.stringify({ subscriber });

test.each<[number, string, RequestInit]>([
  [400, 'malformed', { headers: json, body: '{"subscriber":1}' }],
  [403, 'cross_origin', { headers: { ...json, Origin: 'https://other.example' }, body }],
  [405, 'method_not_allowed', { method: 'PUT', headers: json, body }],
  [413, 'too_large', { headers: json, body: body.padEnd(300_000) }],
  [415, 'unsupported_type', { body }],
])('answers %i %s', async (status, name, init) => {
  const site = testNewsletter();
  const response = await site.request({ method: 'POST', ...init });
  expect([response.status, await response.json()]).toMatchObject([
    status,
    { data: null, error: { name } },
  ]);
  expect(await site.mailbox.calls()).toEqual([]);
});

test('a robot that fills the hidden field gets no email', async () => {
  const site = testNewsletter();
  expect((await site.postJson({ subscriber, interest: 'pills' })).status).toBe(200);
  expect(await site.mailbox.calls()).toEqual([]);
});

test('one inbox gets three links an hour, whatever its +tag', async () => {
  const site = testNewsletter();
  const statuses = [];
  for (const tag of 'abcd')
    statuses.push((await site.postJson({ subscriber: `ada+${tag}@mail.example` })).status);
  expect(statuses).toEqual([200, 200, 200, 429]);
  expect(site.mailbox.messages()).toHaveLength(3);
});

test("both steps count against the client's limit", async () => {
  const site = testNewsletter({ limits: createLimits({ perClient: 1 }) });
  await site.postJson({ subscriber });
  for (const fields of [{ subscriber }, { token: site.token() }] as Record<string, string>[]) {
    const response = await site.postForm(fields);
    expect(Number(response.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect(await pageOf(response)).toEqual({ status: 429, heading: 'limited', fields });
  }
});

test('with no provider, the visitor is told that it failed', async () => {
  const site = testNewsletter({ sending: { provider: undefined } });
  const failed = { status: 502, heading: 'failed' };
  expect(await pageOf(await site.postForm({ subscriber }))).toMatchObject(failed);
  expect(await pageOf(await site.postForm({ token: 'any' }))).toMatchObject(failed);
  expect(await pageOf(await site.request({}, `${endpoint}?token=any`))).toMatchObject(failed);
});

test('robots’ sign-ups leave room for a person’s', async () => {
  const site = testNewsletter({
    limits: createLimits({ perClient: 100 }),
    sending: { perDay: 100 },
  });
  const statuses = [];
  for (let robot = 0; robot < 70; robot += 1)
    statuses.push((await site.postJson({ subscriber: `${robot}@robot.example` })).status);
  expect(statuses).toEqual([...Array(60).fill(200), ...Array(10).fill(429)]);
  expect((await site.postJson({ subscriber, proof: 'person' })).status).toBe(200);
  expect(site.mailbox.messages().at(-1).to).toEqual([subscriber]);
});

test('with SMTP alone it is closed', async () => {
  const site = testNewsletter({ sending: { provider: undefined, smtp: jest.fn() } });
  expect(await pageOf(await site.postForm({ subscriber }))).toMatchObject({
    status: 403,
    heading: 'closed',
  });
});

test.each([
  ['switched off', () => contentWith({ 'site.md': siteWith({ newsletter: false }) })],
  ['in direct mode', () => contentWith({}, 'direct')],
])('%s, every step is refused and the box points to the feed', async (_, compose) => {
  const open = testNewsletter();
  await open.postJson({ subscriber });
  const site = testNewsletter({ content: compose().newsletter }, open.mailbox);

  const closed = { status: 403, heading: 'closed', fields: {} };
  expect(await pageOf(await site.postForm({ subscriber: 'bob@mail.example' }))).toEqual(closed);
  expect(await pageOf(await site.postForm({ token: open.token() }))).toEqual(closed);
  expect(site.mailbox.messages()).toHaveLength(1);
  expect(await site.mailbox.contacts()).toEqual([]);

  const [, footer] = (await (await site.request({}, open.link())).text()).split('<footer');
  expect(footer).toContain('href="/rss.xml"');
  expect(footer).not.toContain('<form');
});

test("the server's words are in no page's data", () => {
  const { page, newsletter } = contentWith();
  expect(JSON.stringify(page)).not.toContain(newsletter.words.confirmButton);
  expect(JSON.stringify(page)).not.toContain(newsletter.words.email.expiry);
});
