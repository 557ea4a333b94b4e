import fc from 'fast-check';
import { faultKinds } from '../../../email/mailbox/faults';
import { answerTimeMs } from '../../../email/failure';
import { createLimits } from '../../../lib/http/limits';
import { contactFieldNames } from '../contact-fields';
import { honeypotField } from '../rules';
import { anyText } from '../testing/any-text';
import { enquiry, mail } from '../testing/fixtures';
import { testRelay } from '../testing/relay';

jest.setTimeout(120_000);

const faultShape = {
  kind: fc.constantFrom(...faultKinds),
  times: fc.integer({ min: 1, max: 2 }),
  accept: fc.boolean(),
};
const fault = fc.record({ ...faultShape, email: fc.constantFrom(1, 2) });

const mishap = fc.constantFrom('none', 'double click', 'lost reply', 'restart', 'scripts off');

test('a visitor who keeps trying ends with one of each email, and no thanks without both', async () => {
  const schedule = [fc.array(fault, { maxLength: 4 }), fc.array(mishap, { maxLength: 3 })] as const;

  await fc.assert(
    fc.asyncProperty(...schedule, async (faults, mishaps) => {
      const relay = testRelay();
      await relay.mailbox.fail(...faults);

      // Every failed try uses up a fault, so the visitor needs no more tries than this.
      const mostTries = faults.reduce((sum, { times }) => sum + times, 1) + mishaps.length;
      let thanked = false;

      for (let tries = 0; tries < mostTries && !thanked; tries += 1) {
        const now = mishaps[tries];
        if (now === 'restart') relay.restart();
        const send = now === 'scripts off' ? relay.postForm : relay.postJson;

        const start = relay.clock.now();
        const replies = await Promise.all(now === 'double click' ? [send(), send()] : [send()]);
        expect(relay.clock.now() - start).toBeLessThanOrEqual(answerTimeMs + 1e-6);

        const sent = replies.some(({ ok }) => ok);
        if (sent) expect(relay.recipients()).toEqual([mail.inbox, enquiry.email]);
        thanked = sent && now !== 'lost reply';
      }
      expect(thanked).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('with either route alive, no enquiry is lost and no thanks come without both emails', async () => {
  const visitor = fc.record({ arrivesAt: fc.nat(20_000), tries: fc.integer({ min: 1, max: 3 }) });
  const world = fc.record({
    visitors: fc.array(visitor, { minLength: 1, maxLength: 12 }),
    faults: fc.array(fc.record({ ...faultShape, email: fc.integer({ min: 1, max: 8 }) }), {
      maxLength: 6,
    }),
    smtpFailures: fc.option(fc.nat(5), { nil: undefined, freq: 2 }),
    // Either is mended after a minute, unless SMTP is there to carry the mail.
    quota: fc.option(fc.nat(6), { nil: undefined, freq: 2 }),
    outage: fc.option(fc.constantFrom(...faultKinds), { nil: undefined, freq: 2 }),
  });

  await fc.assert(
    fc.asyncProperty(world, async ({ visitors, faults, smtpFailures, quota, outage }) => {
      const hasSmtp = smtpFailures !== undefined;
      const bySmtp = [];
      let smtpCalls = 0;
      const smtp = async (email) =>
        smtpCalls++ < smtpFailures
          ? ({ cause: 'SMTP 421', nature: 'passing' } as const)
          : void bySmtp.push(email);
      const relay = testRelay({
        limits: createLimits({ perClient: 100 }),
        sending: { smtp: hasSmtp ? smtp : undefined },
      });
      await relay.mailbox.limit({ perSecond: 2, perDay: quota });
      await relay.mailbox.fail(...faults, ...(outage ? [{ kind: outage }] : []));

      const copies = (address: string, among) => [
        among.filter(({ reply_to }) => reply_to === address).length,
        among.filter(({ to }) => to[0] === address).length,
      ];
      const everything = () => [...relay.mailbox.messages(), ...bySmtp];
      const addresses = visitors.map((_, index) => `${index}@mail.example`);

      await Promise.all(
        visitors.map(async ({ arrivesAt, tries }, index) => {
          await relay.clock.pass(arrivesAt);
          for (let left = tries; left > 0; left -= 1) {
            const start = relay.clock.now();
            const { ok } = await relay.postJson({
              email: addresses[index],
              sourcePage: `/${left}`,
            });
            expect(relay.clock.now() - start).toBeLessThanOrEqual(answerTimeMs + 1e-6);
            if (ok) return expect(copies(addresses[index], everything())).not.toContain(0);
          }
        }),
      );
      await relay.clock.pass(60_000);
      if (!hasSmtp)
        await Promise.all([relay.mailbox.fail(), relay.mailbox.limit({ perSecond: 2 })]);
      await relay.clock.pass(600_000);

      expect(await relay.health()).toEqual({ status: 'ok', backlog: 0 });
      for (const address of addresses) {
        expect(copies(address, everything())).not.toContain(0);
        for (const route of [relay.mailbox.messages(), bySmtp]) {
          expect(Math.max(...copies(address, route))).toBeLessThanOrEqual(1);
        }
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('no body gets a 5xx, and the provider takes whatever the rules let through', async () => {
  const field = fc.constantFrom(...contactFieldNames, honeypotField, '__proto__');
  const edited = fc
    .dictionary(field, fc.oneof(anyText, anyText, fc.emailAddress(), fc.jsonValue()), {
      maxKeys: 2,
    })
    .map((changes) => ({ ...enquiry, ...changes }));
  const body = fc.oneof(
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.json(),
    anyText,
    edited.map((values) => JSON.stringify(values)),
    edited.map((values) =>
      Object.entries(values)
        .map(([name, value]) => `${name}=${JSON.stringify(value).replace('&', '%26').slice(1, -1)}`)
        .join('&'),
    ),
  );
  const type = fc.constantFrom('application/json', 'application/x-www-form-urlencoded');
  const relay = testRelay({
    limits: createLimits({ perClient: 1000, perRecipient: 1000 }),
  });
  const statuses = new Set<number>();

  await fc.assert(
    fc.asyncProperty(type, body, async (type, body) => {
      const { status } = await relay.request({ headers: { 'Content-Type': type }, body });
      statuses.add(status);
      expect(status).toBeLessThan(500);
    }),
    { seed: 1, numRuns: 400 },
  );
  expect([...statuses].sort()).toEqual([200, 400, 422]);
});
