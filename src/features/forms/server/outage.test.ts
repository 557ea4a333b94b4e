import { dayMs } from '../../../email/clock';
import { answerTimeMs } from '../../../email/failure';
import { mostWaiting } from '../../../email/queue/allowance';
import { createLimits } from '../../../lib/http/limits';
import { honeypotField } from '../rules';
import { mail } from '../testing/fixtures';
import { asPerson, testRelay } from '../testing/relay';

let relay: ReturnType<typeof testRelay>;
beforeEach(() => void (relay = testRelay({ limits: createLimits({ perClient: 1000 }) })));

const visitor = (number: number | string) => `v${number}@mail.example`;
const send = (who: number | string, changes = {}) =>
  relay.postJson({ email: visitor(who), ...changes });
const crowd = (size: number) => Promise.all(Array.from({ length: size }, (_, who) => send(who)));

/** N3 is the company's email about visitor 3, and C3 is their confirmation. */
const sent = () =>
  relay.mailbox
    .messages()
    .map(({ to, reply_to }) => (to[0] === mail.inbox ? `N${reply_to}` : `C${to[0]}`))
    .map((each) => each.replace(/v|@.*/g, ''));

test('of 50 at once, the first are thanked, and the firm hears of the rest before they do', async () => {
  await relay.mailbox.limit({ perSecond: 2 });
  const answers = await crowd(50);
  expect(relay.clock.now()).toBe(answerTimeMs);
  expect(answers.map(({ status }) => status)).toEqual([
    ...Array(8).fill(200),
    ...Array(42).fill(502),
  ]);
  expect(await relay.health()).toEqual({ status: 'ok', backlog: 42 });

  await relay.clock.pass(120_000);
  const all = [...Array(50).keys()];
  expect(sent()).toEqual([
    ...all.slice(0, 8).flatMap((who) => [`N${who}`, `C${who}`]),
    ...all.slice(8).map((who) => `N${who}`),
    ...all.slice(8).map((who) => `C${who}`),
  ]);
  expect(await relay.mailbox.calls()).toHaveLength(100);
});

test('a person goes before unproven posts, and suspect mail after them', async () => {
  await crowd(10);
  const suspect = send('Robot', { [honeypotField]: 'x' });
  expect((await send('New', asPerson)).status).toBe(200);
  await suspect;
  await relay.clock.pass(30_000);
  expect(sent().slice(16)).toEqual(['NNew', 'CNew', 'N8', 'N9', 'C8', 'C9', 'NRobot']);
});

test('a slow provider does not slow the pace', async () => {
  const { provider } = relay.mailbox;
  const fetch = (url, init) => relay.clock.pass(1500).then(() => provider.fetch(url, init));
  relay = testRelay({ sending: { provider: { ...provider, fetch } } });
  expect((await crowd(4)).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
});

test.each(['refuse', 'quota', 'garbage', 'server-error', 'hang', 'drop', 'rate-limit'] as const)(
  'after an hour of %s, the firm has known and the enquiry arrives',
  async (kind) => {
    await relay.mailbox.fail({ kind });
    expect((await send(1)).status).toBe(502);
    const failing = { status: 'failing', cause: expect.any(String), backlog: 1 };
    expect(await relay.health()).toMatchObject(failing);

    await relay.clock.pass(3_600_000);
    expect(Math.round((await relay.health()).ageSeconds / 60)).toBe(60);
    await relay.mailbox.fail();
    await relay.clock.pass(70_000);
    expect(sent()).toEqual(['N1', 'C1']);
    expect(await relay.health()).toEqual({ status: 'ok', backlog: 0 });
    expect(relay.log.toSorted()).toEqual([
      'Enquiries are being emailed again.',
      expect.stringMatching(/^Enquiries cannot be emailed: /),
      expect.stringMatching(/^confirmation \S+ sent from the queue$/),
      expect.stringMatching(/^enquiry \S+ failed: notification, .* \(kept\)$/),
      expect.stringMatching(/^notification \S+ sent from the queue$/),
    ]);
  },
);

test.each(['drop', 'hang', 'server-error', 'rate-limit', 'in-flight'] as const)(
  'one %s of each email costs the visitor nothing, and alarms nobody',
  async (kind) => {
    await relay.mailbox.fail(...[1, 2].map((email) => ({ kind, email, times: 1, accept: true })));
    expect((await send(1)).status).toBe(200);
    expect([sent(), relay.log.length]).toEqual([['N1', 'C1'], 1]);
  },
);

test.each([
  ['refuse', 1],
  ['quota', 1],
  ['garbage', 1],
  ['server-error', 4],
] as const)('after %s, the visitor is told after %i calls', async (kind, calls) => {
  await relay.mailbox.fail({ kind });
  await send(1);
  expect(await relay.mailbox.calls()).toHaveLength(calls);
});

test('every call waits as long as a rate limit asks', async () => {
  await relay.mailbox.fail({ kind: 'rate-limit', times: 1 });
  const answers = crowd(2);
  await relay.clock.pass(999);
  expect(await relay.mailbox.calls()).toHaveLength(1);
  await answers;
});

test('twenty outlast an outage of days, and restarts in it, and then nothing of them is kept', async () => {
  await relay.mailbox.fail({ kind: 'server-error' });
  await crowd(20);
  for (let day = 0; day < 3; day += 1) {
    relay.kill();
    await relay.clock.pass(dayMs);
    relay.restart();
    await relay.clock.pass(60_000);
  }
  expect(await relay.health()).toMatchObject({ status: 'failing', backlog: 20 });
  await relay.mailbox.fail();
  await relay.clock.pass(180_000);
  expect([sent().length, new Set(sent()).size, await relay.stored()]).toEqual([40, 40, 0]);
});

test('what waits goes to the inbox of the newest build', async () => {
  await relay.mailbox.fail({ kind: 'refuse' });
  await send(1);
  relay.restart({ mail: { ...mail, inbox: 'mended@acme.example' } });
  await relay.mailbox.fail();
  await relay.clock.pass(5000);
  expect(relay.recipients()).toEqual(['mended@acme.example', visitor(1)]);
});

test('past its limit the queue refuses at once, and still has room for a person', async () => {
  for (let count = 0; count < mostWaiting.unproven; count += 1)
    await relay.files.write(`held/notification-${count}`, '');
  const refused = await relay.postJson();
  expect([refused.status, relay.clock.now()]).toEqual([502, 0]);
  expect((await refused.json()).error.kept).toBeUndefined();
  expect(relay.log.at(-1)).toMatch(/failed: the queue is full \(not kept\)$/);
  expect((await send(1, asPerson)).status).toBe(200);
});

test('a damaged file is kept, is reported, and holds nothing up', async () => {
  await relay.files.write('emails/notification-1', '{"format":1,"id":"notif');
  expect((await send(1)).status).toBe(200);
  await relay.clock.pass(60_000);
  expect(await relay.health()).toMatchObject({ cause: 'a file in the queue is damaged' });
  expect(await relay.stored()).toBe(1);
});

describe.each([
  ['ENOSPC', ['write'], () => Promise.reject(Object.assign(new Error(), { code: 'ENOSPC' }))],
  ['no answer', ['write', 'read', 'list', 'delete'], () => new Promise(() => {})],
])('when the store fails with %s', (code, calls, fail) => {
  let mend: () => void;
  beforeEach(() => {
    const sound = { ...relay.files };
    mend = () => Object.assign(relay.files, sound);
    for (const call of calls) relay.files[call] = fail;
  });

  test('an enquiry is still sent, and the log and the health check say so', async () => {
    expect([(await send(1)).status, sent()]).toEqual([200, ['N1', 'C1']]);
    const cause = `the queue cannot be stored: ${code}`;
    expect(await relay.clock.until(relay.health())).toMatchObject({ status: 'failing', cause });
    expect(relay.log.filter((line) => line.includes(cause))).toHaveLength(1);
    mend();
    await relay.clock.pass(20_000);
    expect(await relay.health()).toEqual({ status: 'ok', backlog: 0 });
  });

  test('nothing is said to be kept, and it is stored once it can be', async () => {
    await relay.mailbox.fail({ kind: 'refuse' });
    const answer = await send(1);
    expect([answer.status, (await answer.json()).error.kept]).toEqual([502, undefined]);
    mend();
    await relay.clock.pass(20_000);
    relay.restart();
    await relay.mailbox.fail();
    await relay.clock.pass(20_000);
    expect(sent()).toEqual(['N1', 'C1']);
  });
});

test('a notification that is refused is kept and fails the health check, though others go', async () => {
  const { provider } = relay.mailbox;
  const fetch = async (url, init) =>
    init.body?.includes('"reply_to":"v1')
      ? Response.json({ name: 'validation_error', message: 'No.' }, { status: 422 })
      : provider.fetch(url, init);
  relay = testRelay({ sending: { provider: { ...provider, fetch } } });
  expect([(await send(1)).status, (await send(2)).status]).toEqual([502, 200]);
  await relay.clock.pass(3_600_000);
  expect(await relay.health()).toMatchObject({ cause: '422 validation_error', backlog: 1 });
});

test('a confirmation that the provider refuses is removed, and is no outage', async () => {
  const { provider } = relay.mailbox;
  const refusal = { name: 'validation_error', message: 'No such domain.' };
  const fetch = async (url, init) =>
    init.body?.includes('"to":["v1')
      ? Response.json(refusal, { status: 422 })
      : provider.fetch(url, init);
  relay = testRelay({ sending: { provider: { ...provider, fetch } } });
  expect((await send(1)).status).toBe(502);
  expect((await relay.health()).status).toBe('ok');
  await relay.clock.pass(20_000);
  expect(await relay.stored()).toBe(0);
  expect(relay.log.at(-1)).toMatch(/^confirmation \S+ removed: 422 validation_error$/);
});

test('a new visitor does not wait behind those who have had their answer', async () => {
  await relay.mailbox.fail({ kind: 'refuse' });
  for (let who = 0; who < 10; who += 1) {
    const started = relay.clock.now();
    await send(who);
    expect(relay.clock.now() - started).toBeLessThan(600);
  }
});
