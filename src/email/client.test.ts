import type { Resend } from 'resend';
import { postEmail, type Email } from './client';
import { mailboxKey, refusedKey } from './mailbox';
import type { FaultKind } from './mailbox/faults';
import { sampleEmail } from './testing/sample-email';
import { temporaryMailbox } from './testing/temporary-mailbox';

const unreadable =
  'Internal server error. We are unable to process your request right now, please try again later.';
const unreachable = 'Unable to fetch data. The request could not be resolved.';

const mailbox = temporaryMailbox();
let Official: typeof Resend;

beforeAll(async () => {
  // The official client reads its address once, as it loads.
  process.env.RESEND_BASE_URL = mailbox.url;
  ({ Resend: Official } = await import('resend'));
});
afterEach(() => jest.restoreAllMocks());

async function sendWithBoth(changes: Partial<Email> = {}, key = mailboxKey) {
  const email = { ...sampleEmail, ...changes };
  const { reply_to: replyTo, ...rest } = email;
  const options = { idempotencyKey: 'one-key' };
  const official = await new Official(key).emails.send({ ...rest, replyTo }, options);
  const { data, error } = await postEmail({ url: `${mailbox.url}/`, key }, email, options);
  return { official, ours: { data, error } };
}

function answerWith(body: BodyInit, status: number) {
  jest.spyOn(globalThis, 'fetch').mockImplementation(async () => new Response(body, { status }));
}

describe('beside resend 4.6.0', () => {
  test('sends the same payload, so the second call replays the first', async () => {
    const { official, ours } = await sendWithBoth();
    const messages = await mailbox.messages();
    expect(messages).toMatchObject([sampleEmail]);
    expect(ours).toEqual({ data: { id: messages[0]!.id }, error: null });
    expect(official).toEqual(ours);
  });

  test.each<[FaultKind, object]>([
    ['refuse', { statusCode: 403, name: 'validation_error' }],
    ['rate-limit', { statusCode: 429, name: 'rate_limit_exceeded' }],
    ['quota', { statusCode: 429, name: 'daily_quota_exceeded' }],
    ['in-flight', { statusCode: 409, name: 'concurrent_idempotent_requests' }],
    ['server-error', { statusCode: 500, name: 'internal_server_error' }],
    ['drop', { message: unreachable }],
  ])('reports the same error for %s', async (kind, error) => {
    await mailbox.fail({ kind });
    const { official, ours } = await sendWithBoth();
    expect(ours).toMatchObject({ data: null, error });
    expect(official).toEqual(ours);
  });

  test.each([
    [403, {}, refusedKey],
    [422, { subject: 'Two\nlines' }, mailboxKey],
  ])('reports the same %i for a bad request', async (statusCode, changes, key) => {
    const { official, ours } = await sendWithBoth(changes, key);
    expect(ours.error).toMatchObject({ statusCode });
    expect(official).toEqual(ours);
  });

  test('reports the same error for a failure that is not JSON', async () => {
    answerWith('<h1>Bad gateway</h1>', 502);
    const { official, ours } = await sendWithBoth();
    expect(ours.error?.message).toBe(unreadable);
    expect(official).toEqual(ours);
  });

  test('differs on purpose for an unreadable 200, which is no network failure', async () => {
    await mailbox.fail({ kind: 'garbage' });
    const { official, ours } = await sendWithBoth();
    expect(ours.error?.message).toBe(unreadable);
    expect(official.error?.message).toBe(unreachable);
  });
});

describe('on its own', () => {
  const send = (signal?: AbortSignal) =>
    postEmail({ url: mailbox.url, key: mailboxKey }, sampleEmail, { signal });

  test.each(['{}', 'null', '[]', '{"id":7}', ''])(
    'takes a 200 of "%s" for a failure',
    async (body) => {
      answerWith(body, 200);
      expect(await send()).toMatchObject({ data: null, error: { message: unreadable } });
    },
  );

  test('takes a reply that breaks off for a network failure', async () => {
    answerWith(new ReadableStream({ pull: (stream) => stream.error(new Error('reset')) }), 200);
    expect(await send()).toEqual({
      data: null,
      error: { name: 'application_error', message: unreachable },
    });
  });

  test('can be called off while the provider hangs', async () => {
    await mailbox.fail({ kind: 'hang' });
    expect((await send(AbortSignal.timeout(50))).error?.message).toBe(unreachable);
  });
});
