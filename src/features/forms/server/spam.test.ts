import { dayMs, minuteMs } from '../../../email/clock';
import { honeypotField } from '../rules';
import { mail } from '../testing/fixtures';
import { asPerson, testRelay } from '../testing/relay';

let relay: ReturnType<typeof testRelay>;
beforeEach(async () => {
  relay = testRelay({ sending: { perDay: 100 } });
  await relay.mailbox.limit({ perSecond: 2, perDay: 100 });
});

let posts = 0;
function post(email: string, changes = {}) {
  posts += 1;
  return relay.postJson({ email, ...changes }, {}, `198.51.${posts >> 8}.${posts % 256}`);
}
const robots = (count: number, changes = {}) =>
  Promise.all(Array.from({ length: count }, () => post(`robot${posts}@mail.example`, changes)));

async function personIsServed(name: string) {
  const started = relay.clock.now();
  expect((await post(`${name}@mail.example`, asPerson)).status).toBe(200);
  expect(relay.clock.now() - started).toBeLessThan(3000);
  expect(relay.recipients()).toContain(`${name}@mail.example`);
}

const robotsRead = () =>
  relay.mailbox
    .messages()
    .filter(({ to }) => to[0] === mail.inbox)
    .flatMap(({ text }) => text.match(/^Email: robot\d+/gm) ?? []);

test.each([{}, { [honeypotField]: 'x' }])(
  'people go first in a flood of %j, and the firm can read each of the rest, once',
  async (changes) => {
    for (let wave = 0; wave < 10; wave += 1)
      await Promise.all([robots(100, changes), personIsServed(`p${wave}`)]);
    await relay.clock.pass(10 * minuteMs);
    expect([robotsRead().length, new Set(robotsRead()).size]).toEqual([1000, 1000]);
    expect([await relay.stored(), (await relay.health()).status]).toEqual([0, 'ok']);
  },
);

test('a post that is held is answered at once, like any other, and gets no confirmation', async () => {
  await robots(25);
  await relay.clock.pass(minuteMs);
  const started = relay.clock.now();
  const answer = await post('late@mail.example');
  expect([answer.status, relay.clock.now()]).toEqual([200, started]);
  expect(await relay.health()).toEqual({ status: 'ok', backlog: 1 });
  await relay.clock.pass(2 * minuteMs);
  expect(relay.mailbox.messages().slice(50)).toMatchObject([
    { subject: 'Digest of 1', text: expect.stringContaining('Could you start in May?') },
  ]);
});

test('a restart gives robots no new share, and the next day does', async () => {
  const confirmed = () => relay.recipients().filter((to) => to.startsWith('robot')).length;
  for (let life = 0; life < 2; life += 1) {
    await robots(40);
    await relay.clock.pass(5 * minuteMs);
    relay.restart();
  }
  expect(confirmed()).toBe(25);
  relay.kill();
  await Promise.all([relay.clock.pass(dayMs), relay.mailbox.limit({ perDay: 100 })]);
  relay.restart();
  await robots(1);
  expect(confirmed()).toBe(26);
});

test('a flood that lasts all day still leaves emails for people', async () => {
  for (let quarter = 0; quarter < 95; quarter += 1) {
    await robots(5);
    await relay.clock.pass(15 * minuteMs);
  }
  for (let person = 0; person < 10; person += 1) await personIsServed(`p${person}`);
});

test('robots that do the work cannot make anyone’s enquiry vanish', async () => {
  await robots(200, asPerson);
  await relay.clock.pass(10 * minuteMs);
  expect(new Set(robotsRead()).size).toBe(200);
});

test('with no provider, a post that is held gets the failure notice too', async () => {
  relay = testRelay({ sending: { perDay: 1, provider: undefined } });
  const answer = await post('late@mail.example');
  expect([answer.status, (await answer.json()).error.kept]).toEqual([502, expect.any(String)]);
});
