import { referenceOf } from '../reference';
import { enquiry, mail } from '../testing/fixtures';
import { testRelay } from '../testing/relay';

const tab = 'a random token';
const mistyped = { tab, email: 'adda@mail.example' };
const correction = `Corrects ${referenceOf({ ...enquiry, email: mistyped.email })}.`;

let relay: ReturnType<typeof testRelay>;
beforeEach(() => void (relay = testRelay()));

async function recover() {
  await relay.mailbox.fail();
  await relay.clock.pass(120_000);
  expect(await relay.stored()).toBe(0);
}

test.each(['refuse', 'server-error', 'hang'] as const)(
  'in an outage (%s), an edit replaces what waits, also across a restart',
  async (kind) => {
    await relay.mailbox.fail({ kind });
    await relay.postJson({ ...mistyped, company: 'First try' });
    relay.restart();
    await relay.postJson(mistyped);
    await relay.postJson({ tab });
    await recover();
    expect(relay.recipients()).toEqual([mail.inbox, enquiry.email]);
    // With no reply, the first may have gone.
    expect(relay.mailbox.messages()[0].text.includes('Corrects')).toBe(kind === 'hang');
  },
);

test('if the first has gone, the firm sees that the second corrects it, once', async () => {
  await relay.mailbox.fail({ kind: 'refuse', email: 2 });
  expect((await relay.postJson(mistyped)).status).toBe(502);
  await Promise.all([relay.postJson({ tab }), relay.postJson({ tab })]);
  await relay.postJson({ tab });
  await recover();
  expect(relay.recipients()).toEqual([mail.inbox, mail.inbox, enquiry.email]);
  expect(relay.mailbox.messages()[1].text).toContain(correction);
});

test('going back to the first words is a correction too', async () => {
  for (const values of [{ tab }, mistyped, { tab }]) await relay.postJson(values);
  const last = relay.mailbox.messages().findLast(({ to }) => to[0] === mail.inbox);
  expect(last).toMatchObject({
    reply_to: enquiry.email,
    text: expect.stringContaining(correction),
  });
});

test('another tab, or none, replaces nothing', async () => {
  await relay.mailbox.fail({ kind: 'refuse' });
  for (const [index, token] of [tab, 'another', '', ''].entries())
    await relay.postJson({ tab: token, email: `${index}@mail.example` });
  await recover();
  expect(relay.recipients()).toHaveLength(8);
});

test('without scripts, the page after a failure carries the token', async () => {
  await relay.mailbox.fail({ kind: 'refuse' });
  const { values } = await (await relay.postForm({ email: mistyped.email })).json();
  await relay.postForm({ ...values, email: enquiry.email });
  await recover();
  expect(relay.recipients()).toEqual([mail.inbox, enquiry.email]);
});
