import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { mailboxKey, refusedKey, startMailbox } from '.';
import { sampleEmail } from '../testing/sample-email';
import { temporaryMailbox } from '../testing/temporary-mailbox';

const mailbox = temporaryMailbox();
const call = (path: string, init?: RequestInit) => fetch(mailbox.url + path, init);

async function send(changes: object = {}, headers: Record<string, string> = {}) {
  const response = await call('/emails', {
    method: 'POST',
    headers: { Authorization: `Bearer ${mailboxKey}`, ...headers },
    body: JSON.stringify({ ...sampleEmail, ...changes }),
  });
  return { status: response.status, body: await response.json() };
}

afterEach(() => jest.restoreAllMocks());

describe('as the provider', () => {
  test.each([
    [401, 'missing_api_key', {}, { Authorization: '' }],
    [403, 'invalid_api_key', {}, { Authorization: `Bearer ${refusedKey}` }],
    [403, 'validation_error', {}, { 'User-Agent': '' }],
    [400, 'invalid_idempotency_key', {}, { 'Idempotency-Key': 'k'.repeat(257) }],
    [422, 'missing_required_field', { to: undefined }, {}],
    [422, 'missing_required_field', { html: undefined, text: undefined }, {}],
    [422, 'validation_error', { subject: 'Two\nlines' }, {}],
    [422, 'validation_error', { to: 'ada@bücher.example' }, {}],
    [422, 'validation_error', { from: 'Acme, Ltd <hello@acme.example>' }, {}],
  ])('answers %i %s to %j', async (statusCode, name, changes, headers) => {
    const body = { statusCode, name, message: expect.any(String) };
    expect(await send(changes, headers)).toEqual({ status: statusCode, body });
    expect(await mailbox.messages()).toEqual([]);
  });

  test('keeps every email that has no idempotency key, in order, across a restart', async () => {
    const subjects = ['a', 'a', 'b', 'c', 'd'];
    for (const subject of subjects) await send({ subject }, { Authorization: 'Bearer any-key' });
    await mailbox.restart();
    expect((await mailbox.messages()).map(({ subject }) => subject)).toEqual(subjects);
  });

  test('honours an idempotency key across a restart, for 24 hours', async () => {
    const key = { 'Idempotency-Key': 'one' };
    const first = await send({}, key);
    await mailbox.restart();
    expect(await send({}, key)).toEqual(first);
    expect((await send({ subject: 'Other' }, key)).body.name).toBe('invalid_idempotent_request');
    expect(await mailbox.messages()).toHaveLength(1);

    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 60 * 60 * 1000);
    await send({}, key);
    expect(await mailbox.messages()).toHaveLength(2);
  });
});

describe('for testers', () => {
  test('fails the chosen email, and its retries, as often as asked', async () => {
    await mailbox.fail({ email: 2, kind: 'server-error', times: 2 });
    const statuses = [];
    for (const subject of ['a', 'b', 'a', 'b', 'b'])
      statuses.push((await send({ subject })).status);
    expect(statuses).toEqual([200, 500, 200, 500, 200]);
  });

  test('keeps an email and then drops the connection', async () => {
    await mailbox.fail({ kind: 'drop' });
    await expect(send()).rejects.toThrow('fetch failed');
    expect(await mailbox.messages()).toHaveLength(1);
  });

  test('refuses a fault that it does not know', async () => {
    expect((await call('/faults', { method: 'POST', body: '{"kind":"fire"}' })).status).toBe(422);
  });

  test('records refused calls too', async () => {
    await send({}, { Authorization: 'Basic x' });
    const calls = await (await call('/calls')).json();
    expect(calls).toMatchObject([{ headers: { authorization: 'Basic x' }, body: sampleEmail }]);
  });

  test('neither trips over nor deletes a file that is not its own', async () => {
    writeFileSync(join(mailbox.directory, 'notes.json'), '{');
    await mailbox.restart();
    await send();
    await call('/clear', { method: 'POST', headers: { Origin: mailbox.url } });
    expect(readdirSync(mailbox.directory)).toEqual(['notes.json']);
  });

  test('shows a subject and a text part as text, and HTML only in a sandbox', async () => {
    const { body } = await send({ subject: '<i>Hi</i>', text: '<i>There</i>' });
    const page = await (await call('/?part=text')).text();
    expect(page).toContain('&lt;i&gt;There');
    expect(page).not.toContain('<i>');

    const email = await call(`/messages/${body.id}/html`);
    expect(await email.text()).toBe(sampleEmail.html);
    expect(email.headers.get('Content-Security-Policy')).toMatch(/default-src 'none'.*sandbox/);
  });

  test('rejects when its port is taken', async () => {
    const port = Number(new URL(mailbox.url).port);
    await expect(startMailbox({ ...mailbox, port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });
});

describe('for local callers only', () => {
  test.each([
    ['POST', '/emails', 'https://other.example'],
    ['OPTIONS', '/emails', 'http://localhost.other.example'],
    ['POST', '/clear', 'null'],
    ['POST', '/faults', 'http://localhost:8000'],
    ['GET', '/messages', 'http://localhost:8000'],
  ])('refuses %s %s from %s', async (method, path, Origin) => {
    expect((await call(path, { method, headers: { Origin } })).status).toBe(403);
  });

  test('refuses a request for another host name', async () => {
    const request = get(`${mailbox.url}/messages`, { headers: { Host: 'other.example' } });
    const [response] = await once(request, 'response');
    expect(response.resume().statusCode).toBe(403);
  });

  test('lets a local page send, and read Retry-After', async () => {
    const Origin = 'http://localhost:8000';
    const { headers } = await call('/emails', { method: 'POST', headers: { Origin } });
    expect(headers.get('Access-Control-Allow-Origin')).toBe(Origin);
    expect(headers.get('Access-Control-Expose-Headers')).toBe('Retry-After');
  });
});
