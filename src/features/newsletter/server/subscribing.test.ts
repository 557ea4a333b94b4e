import fc from 'fast-check';
import { updateContact } from '../../../email/contacts';
import { faultKinds } from '../../../email/mailbox/faults';
import { fakeProvider } from '../../../email/testing/fake-provider';
import { createLimits } from '../../../lib/http/limits';
import { pageOf, testNewsletter } from '../testing/newsletter';

const subscriber = 'ada@mail.example';
const subscribed = [{ id: expect.any(String), email: subscriber, unsubscribed: false }];

const setDate = (date: string) => jest.spyOn(Date, 'now').mockReturnValue(Date.parse(date));
beforeEach(() => setDate('2025-03-10T12:00Z'));
afterEach(() => jest.restoreAllMocks());

test('only the button behind the emailed link subscribes', async () => {
  const site = testNewsletter();
  expect(await pageOf(await site.postForm({ subscriber }))).toEqual({
    status: 200,
    heading: 'sent',
    fields: {},
  });
  expect(site.mailbox.messages()).toMatchObject([
    { to: [subscriber], html: expect.stringContaining(`href="${site.link()}"`) },
  ]);

  const opened = await pageOf(await site.request({}, site.link()));
  expect(opened).toEqual({ status: 200, heading: 'confirm', fields: { token: site.token() } });
  expect(await site.mailbox.contacts()).toEqual([]);

  expect(await pageOf(await site.postForm(opened.fields))).toMatchObject({ heading: 'subscribed' });
  expect(await site.mailbox.contacts()).toEqual(subscribed);
  expect(site.log).toEqual(['newsletter link sent', 'newsletter subscribed']);
});

test('a subscriber joins the segment, or is told that it failed', async () => {
  const site = testNewsletter({ segment: 'seg/1' });
  await site.postJson({ subscriber });
  await site.mailbox.fail({ kind: 'refuse', email: 3, times: 1 });
  expect((await site.postJson({ token: site.token() })).status).toBe(502);
  expect((await site.postJson({ token: site.token() })).status).toBe(200);
  expect(await site.mailbox.contacts()).toEqual([{ ...subscribed[0], segments: ['seg/1'] }]);
});

test('repeats in one day, however spelt, send one email and say so', async () => {
  const site = testNewsletter();
  for (const [hour, typed] of [
    subscriber,
    ' Ada@Mail.example ',
    subscriber,
    subscriber,
  ].entries()) {
    setDate(`2025-03-10T1${hour}:00Z`);
    const { data } = await (await site.postJson({ subscriber: typed })).json();
    expect(data).toEqual(hour === 0 ? { status: 'sent' } : { status: 'sent', repeated: true });
  }
  expect(site.mailbox.messages()).toHaveLength(1);
});

test('a subscriber gets the answer that a stranger gets', async () => {
  const site = testNewsletter();
  const ask = async () => {
    const response = await site.postJson({ subscriber });
    return [response.status, [...response.headers], await response.json()];
  };
  const asStranger = await ask();
  expect(asStranger[2]).toEqual({ data: { status: 'sent' }, error: null });
  await site.postJson({ token: site.token() });
  setDate('2025-03-20');
  expect(await ask()).toEqual(asStranger);
  expect(site.mailbox.messages()).toHaveLength(2);
});

test.each([201, 409, 422])(
  'a leaver can come back where creating a known contact answers %i',
  async (status) => {
    const mailbox = fakeProvider();
    const site = testNewsletter(
      {
        sending: {
          provider: {
            ...mailbox.provider,
            fetch: async (url, init) =>
              status !== 201 && url.endsWith('/contacts') && (await mailbox.contacts()).length > 0
                ? Response.json({ name: 'validation_error', message: 'Known.' }, { status })
                : mailbox.provider.fetch(url, init),
          },
        },
      },
      mailbox,
    );
    await site.postJson({ subscriber });
    await site.postJson({ token: site.token() });
    await updateContact(mailbox.provider, { email: subscriber, unsubscribed: true });
    expect(await mailbox.contacts()).toMatchObject([{ unsubscribed: true }]);

    expect((await site.postJson({ token: site.token() })).status).toBe(200);
    expect(await mailbox.contacts()).toEqual(subscribed);
  },
);

test('an expired or altered link subscribes nobody, and offers a new one', async () => {
  const site = testNewsletter();
  const expired = { status: 410, heading: 'expired', fields: { subscriber: '' } };
  await site.postJson({ subscriber });
  expect(await pageOf(await site.request({}, site.link().slice(0, -4)))).toEqual(expired);
  setDate('2025-03-13');
  expect(await pageOf(await site.request({}, site.link()))).toEqual(expired);
  expect(await pageOf(await site.postForm({ token: site.token() }))).toEqual(expired);
  expect(await site.mailbox.contacts()).toEqual([]);
});

test('a failure at either step hands back what is needed to try again', async () => {
  const site = testNewsletter();
  const failed = { status: 502, heading: 'failed' };
  await site.mailbox.fail({ kind: 'refuse', times: 1 });
  expect(await pageOf(await site.postForm({ subscriber }))).toEqual({
    ...failed,
    fields: { subscriber },
  });
  await site.postForm({ subscriber });

  const fields = { token: site.token() };
  await site.mailbox.fail({ kind: 'refuse' });
  expect(await pageOf(await site.postForm(fields))).toEqual({ ...failed, fields });
  expect(site.log.at(-1)).toBe('newsletter failed: contact, 403 validation_error');
});

test('through any faults, success is true and whoever keeps trying gets one email and one contact', async () => {
  const fault = fc.record({
    kind: fc.constantFrom(...faultKinds),
    times: fc.integer({ min: 1, max: 3 }),
    accept: fc.boolean(),
  });
  const faults = fc.array(fault, { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(faults, faults, async (whileSending, whileConfirming) => {
      const site = testNewsletter({ limits: createLimits({ perClient: 100 }) });
      const keepTrying = async (fields: object): Promise<void> => {
        let status = 502;
        while (status === 502) ({ status } = await site.postJson(fields));
        expect(status).toBe(200);
      };
      await site.mailbox.fail(...whileSending);
      await keepTrying({ subscriber });
      expect(site.mailbox.messages()).toHaveLength(1);
      await site.mailbox.fail(...whileConfirming);
      await keepTrying({ token: site.token() });
      expect(await site.mailbox.contacts()).toEqual(subscribed);
    }),
    { seed: 7, numRuns: 200 },
  );
}, 60_000);

test('a link that has waited for days arrives, and works', async () => {
  const site = testNewsletter();
  await site.mailbox.fail({ kind: 'refuse' });
  expect((await site.postJson({ subscriber })).status).toBe(502);
  setDate('2025-03-15');
  await site.mailbox.fail();
  await site.clock.pass(5000);
  expect((await site.postJson({ token: site.token() })).status).toBe(200);
});

test('a browser ends on an address that holds when it is opened again', async () => {
  const site = testNewsletter();
  await site.postJson({ subscriber });
  const body = new URLSearchParams({ token: site.token() });
  const pressed = await site.request({ method: 'POST', body, headers: { Accept: 'text/html' } });
  const address = new URL(pressed.headers.get('Location'), site.link()).href;
  expect([pressed.status, address.includes(site.token())]).toEqual([303, false]);
  setDate('2026-01-01');
  expect(await pageOf(await site.request({}, address))).toMatchObject({ heading: 'subscribed' });
});
