import type { ContactData } from './compose';
import * as direct from './submit-direct';
import * as relayed from './submit-relay';
import { enquiry, form, mail } from './testing/fixtures';
import { testRelay } from './testing/relay';

const contact = { form, mail } as ContactData;
let relay: ReturnType<typeof testRelay>;
let network: jest.SpiedFunction<typeof fetch>;

beforeEach(() => {
  process.env.GATSBY_EMAIL_API_KEY = 'public-key';
  process.env.GATSBY_EMAIL_API_URL = 'http://localhost';
  relay = testRelay();
  network = jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url, init = {}) =>
      url === '/api/contact'
        ? relay.request(init)
        : relay.mailbox.provider.fetch(String(url), init),
    );
});

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

describe.each([
  ['relay', relayed.submitEnquiry],
  ['direct', direct.submitEnquiry],
])('in %s mode', (_mode, submit) => {
  test('gives the reference that both emails show', async () => {
    const submission = await submit(enquiry, contact);
    const shown = relay.mailbox.messages().map(({ text }) => /Reference (\S+)/.exec(text!)?.[1]);
    expect(submission).toEqual({ status: 'sent', reference: shown[0] });
    expect(shown).toEqual([expect.stringMatching(/^\w{4}-\w{4}$/), shown[0]]);
  });

  test('names an invalid field and sends nothing', async () => {
    const submission = await submit({ ...enquiry, email: 'ada' }, contact);
    expect(submission).toEqual({ status: 'invalid', fields: { email: 'Bad address' } });
    expect(relay.recipients()).toEqual([]);
  });

  test('sends only the confirmation again after it failed', async () => {
    await relay.mailbox.fail({ email: 2, kind: 'refuse', times: 1 });
    expect(await submit(enquiry, contact)).toMatchObject({ status: 'failed' });
    expect(await submit(enquiry, contact)).toMatchObject({ status: 'sent' });
    expect(relay.recipients()).toEqual([mail.inbox, enquiry.email]);
  });

  test.each(['<h1>Sign in to the Wi-Fi</h1>', '{}', 'null'])(
    'fails on a 200 of %s',
    async (body) => {
      network.mockResolvedValue(new Response(body));
      expect(await submit(enquiry, contact)).toEqual({ status: 'failed' });
    },
  );

  test('fails within 10 s when nothing answers', async () => {
    jest.useFakeTimers();
    network.mockImplementation(
      (_url, init) => new Promise((_, reject) => init.signal.addEventListener('abort', reject)),
    );
    const settled = jest.fn();
    void submit(enquiry, contact).then(settled);
    await jest.advanceTimersByTimeAsync(9999);
    expect(settled).toHaveBeenCalledWith({ status: 'failed' });
  });
});

test('direct mode makes two calls with the bearer key, and no other', async () => {
  await direct.submitEnquiry(enquiry, contact);
  const call = { method: 'POST', headers: { Authorization: 'Bearer public-key' } };
  expect(network.mock.calls).toMatchObject([
    ['http://localhost/emails', call],
    ['http://localhost/emails', call],
  ]);
});

test('direct mode fails without a key', async () => {
  delete process.env.GATSBY_EMAIL_API_KEY;
  expect(await direct.submitEnquiry(enquiry, contact)).toEqual({ status: 'failed' });
  expect(network).not.toHaveBeenCalled();
});
