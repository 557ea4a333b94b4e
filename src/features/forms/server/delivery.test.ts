import { minuteMs } from '../../../email/clock';
import { sendOnlyKey } from '../../../email/mailbox/deliveries';
import { fakeProvider } from '../../../email/testing/fake-provider';
import { enquiry, mail } from '../testing/fixtures';
import { testRelay } from '../testing/relay';

const healthy = { status: 'ok', backlog: 0 };

test('a notification stays queued until it is delivered, and is first looked for within a minute', async () => {
  const relay = testRelay();
  await relay.postJson();
  expect(await relay.stored()).toBe(1);
  await relay.clock.pass(minuteMs);
  expect([await relay.stored(), await relay.health()]).toEqual([0, healthy]);
});

test.each([
  ['sent', 'not reported as delivered'],
  ['delivery_delayed', 'delivery is delayed'],
] as const)(
  'one that stays %s is kept, is not sent again, and is reported',
  async (event, cause) => {
    const relay = testRelay();
    await relay.mailbox.report({ [mail.inbox]: event });
    await relay.postJson();
    await relay.clock.pass(20 * minuteMs);
    expect([await relay.stored(), (await relay.health()).cause]).toEqual([1, cause]);
    await relay.mailbox.report({});
    await relay.clock.pass(20 * minuteMs);
    expect([await relay.stored(), await relay.health()]).toEqual([0, healthy]);
    expect(relay.recipients()).toHaveLength(2);
  },
);

test.each(['bounced', 'suppressed', 'failed'] as const)(
  'one that is %s goes by SMTP, and fails the health check until the inbox works',
  async (event) => {
    const smtp = jest.fn(async () => undefined);
    const relay = testRelay({ sending: { smtp } });
    await relay.mailbox.report({ [mail.inbox]: event });
    await relay.postJson();
    await relay.clock.pass(minuteMs);
    expect(smtp.mock.calls).toMatchObject([[{ to: [mail.inbox], reply_to: enquiry.email }, {}]]);
    relay.restart();
    const cause = `an email to the firm was ${event}`;
    expect([await relay.stored(), (await relay.health()).cause]).toEqual([0, cause]);

    await relay.mailbox.report({});
    await relay.postJson({ phone: '' });
    await relay.clock.pass(minuteMs);
    expect(await relay.health()).toEqual(healthy);
  },
);

test('with no second route, it is kept until the suppression is lifted, at little cost', async () => {
  const relay = testRelay();
  await relay.mailbox.report({ [mail.inbox]: 'suppressed' });
  for (const company of ['First', 'Second']) await relay.postJson({ company });
  await relay.clock.pass(300 * minuteMs);
  expect(await relay.health()).toMatchObject({ status: 'failing', backlog: 2 });
  const before = relay.recipients().length;
  expect(before).toBeLessThan(15);

  await relay.mailbox.report({});
  await relay.clock.pass(125 * minuteMs);
  expect(relay.mailbox.messages().slice(before)).toMatchObject([
    { to: [mail.inbox], text: expect.stringMatching(/First[^]*Second/) },
  ]);
  expect([await relay.stored(), await relay.health()]).toEqual([0, healthy]);
});

test.each([
  ['a key that may only send', { provider: { ...fakeProvider().provider, key: sendOnlyKey } }],
  ['SMTP alone', { provider: undefined, smtp: async () => undefined }],
])('with %s, accepted counts as delivered, and the log says so once', async (_, sending) => {
  const relay = testRelay({ sending });
  for (const company of ['First', 'Second']) await relay.postJson({ company });
  await relay.clock.pass(minuteMs);
  expect([await relay.stored(), await relay.health()]).toEqual([0, healthy]);
  expect(relay.log.filter((line) => line.includes('counts as delivered'))).toHaveLength(1);
});
