import { honeypotField } from '../../features/forms/rules';
import { enquiry, mail } from '../../features/forms/testing/fixtures';
import { asPerson, testRelay } from '../../features/forms/testing/relay';
import { findProof } from '../proof-of-work';
import { confirmationsPerDay, createLimits } from './limits';

let relay: ReturnType<typeof testRelay>;
beforeEach(() => void (relay = testRelay({ limits: createLimits({ perClient: 100 }) })));
afterEach(() => jest.useRealTimers());

const edits = (count: number, changes: object = {}) =>
  Array.from({ length: count }, (_, index) => ({ message: `Message number ${index}`, ...changes }));

async function statusesOf(enquiries: object[]) {
  const statuses = [];
  for (const changes of enquiries) statuses.push((await relay.postJson(changes)).status);
  return statuses;
}

const confirmations = () => relay.recipients().filter((to) => to === enquiry.email);

test('a client gets ten enquiries an hour, and invalid ones do not count', async () => {
  relay = testRelay();
  await statusesOf(edits(10, { company: '' }));
  const eleven = Array.from({ length: 11 }, (_, index) => ({ email: `${index}@mail.example` }));
  expect(await statusesOf(eleven)).toEqual([...Array(10).fill(200), 429]);
  expect((await relay.postJson({}, {}, '192.0.2.2')).status).toBe(200);
});

test('a client that is refused may send again after Retry-After', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  relay = testRelay({ limits: createLimits({ perClient: 1 }) });
  await statusesOf(edits(1));
  const refused = await relay.postForm();
  expect([refused.status, refused.headers.get('Retry-After')]).toEqual([429, '3600']);
  expect(await refused.json()).toMatchObject({ values: enquiry, retryAfterSeconds: 3600 });

  jest.advanceTimersByTime(3600 * 1000);
  expect(await statusesOf([{}])).toEqual([200]);
});

test('of four from one address, the firm gets all, and only a confirmation is left out', async () => {
  expect(await statusesOf(edits(4))).toEqual([200, 200, 200, 200]);
  expect([relay.recipients().length, confirmations().length]).toEqual([7, 3]);
});

test('other spellings of one inbox share its limit', async () => {
  const spellings = ['ada@gmail.com', 'ADA@gmail.com', 'ada+1@gmail.com', 'a.da@googlemail.com'];
  await statusesOf(spellings.map((email) => ({ email })));
  expect(relay.recipients().filter((to) => spellings.includes(to))).toEqual(spellings.slice(0, 3));
});

test('resends count once', async () => {
  await statusesOf([{}, {}, {}, {}, ...edits(3)]);
  expect(confirmations()).toHaveLength(3);
});

test('confirmations have a cap for the whole site', async () => {
  const limits = createLimits();
  for (let count = 0; count < confirmationsPerDay; count += 1)
    await limits.ofConfirmations(`${count}`);
  relay = testRelay({ limits });
  expect([await statusesOf([{}]), relay.recipients()]).toEqual([[200], [mail.inbox]]);
});

test.each([
  ['one enquiry', Array(10).fill({})],
  ['ten versions of it', edits(10)],
])('ten tries at %s in an outage lock nobody out after it', async (_, tries) => {
  relay = testRelay();
  await relay.mailbox.fail({ kind: 'refuse' });
  expect(await statusesOf(tries)).toEqual(Array(10).fill(502));
  await relay.mailbox.fail();
  await relay.clock.pass(60_000);
  expect(await statusesOf(edits(3, { phone: '1' }))).toEqual([200, 200, 200]);
});

test('an outage lets nobody flood an inbox, or fill the backlog', async () => {
  relay = testRelay();
  await relay.mailbox.fail({ kind: 'refuse' });
  expect(await statusesOf(edits(31))).toEqual([...Array(30).fill(502), 429]);
  await relay.mailbox.fail();
  await relay.clock.pass(120_000);
  expect([relay.recipients().length, confirmations().length]).toEqual([33, 3]);
});

test('a burst cannot outrun the count', async () => {
  await Promise.all(edits(8).map((changes) => relay.postJson(changes)));
  expect(confirmations()).toHaveLength(3);
});

test.each([{ [honeypotField]: 'x' }, {}])(
  'a robot (%j) leaves a person’s share alone',
  async (robot) => {
    relay = testRelay({ limits: createLimits({ perClient: 2 }) });
    expect(await statusesOf([...edits(3, robot), asPerson])).toEqual([200, 200, 429, 200]);
  },
);

test.each([
  ['127.0.0.1', { 'X-Forwarded-For': '198.51.100.7' }, 200],
  ['::ffff:172.17.0.1', { 'X-Real-IP': '198.51.100.7' }, 200],
  ['::1', { Host: 'www.acme.example' }, 200],
  ['127.0.0.1', { Host: 'localhost:9000' }, 429],
  ['198.51.100.7', { 'X-Forwarded-For': '198.51.100.8' }, 429],
])(
  'with TRUST_PROXY unset, a second post from %s with %j gets %i',
  async (address, headers, status) => {
    relay = testRelay({ limits: createLimits({ perClient: 1 }) });
    await relay.postJson({}, headers, address);
    expect((await relay.postJson({ phone: '' }, headers, address)).status).toBe(status);
  },
);

test('a proof of work serves one post, and its resends', async () => {
  const limits = createLimits();
  const proof = await findProof();
  const uses = [await limits.isProven(proof, 'a'), await limits.isProven(proof, 'a')];
  expect([...uses, await limits.isProven(proof, 'b')]).toEqual([true, true, false]);
  expect([await limits.isProven('no work', 'c'), await limits.isProven('', 'c')]).toEqual([
    false,
    false,
  ]);
});
