import { deliver } from './deliver';
import type { Fault, FaultKind } from './mailbox/faults';
import { fakeProvider } from './testing/fake-provider';
import { instantClock } from './testing/instant-clock';
import { sampleEmail } from './testing/sample-email';

async function deliverDespite(fault: Fault, deadline = 8000) {
  const fake = fakeProvider();
  const clock = instantClock();
  await fake.fail(fault);
  const { error } = await deliver(sampleEmail, { ...fake, clock, deadline });
  const calls = (await fake.calls()).length;
  return { sent: !error, calls, kept: fake.messages().length, took: clock.now() };
}

test.each<FaultKind>(['drop', 'hang', 'server-error', 'rate-limit', 'in-flight'])(
  'tries again after %s, and one email arrives',
  async (kind) => {
    const result = await deliverDespite({ kind, times: 1, accept: true });
    expect(result).toMatchObject({ sent: true, calls: 2, kept: 1 });
  },
);

test.each<FaultKind>(['refuse', 'quota', 'garbage'])(
  'does not try again after %s',
  async (kind) => {
    expect(await deliverDespite({ kind, times: 1 })).toMatchObject({ sent: false, calls: 1 });
  },
);

test('waits as long as a rate limit asks', async () => {
  expect(await deliverDespite({ kind: 'rate-limit', times: 1 })).toMatchObject({ took: 1000 });
});

test('gives up at once when that wait would pass the deadline', async () => {
  const result = await deliverDespite({ kind: 'rate-limit' }, 900);
  expect(result).toMatchObject({ sent: false, calls: 1, took: 0 });
});

test('gives up on a failing provider after four calls', async () => {
  expect(await deliverDespite({ kind: 'server-error' })).toMatchObject({ sent: false, calls: 4 });
});

test('keeps asking after an email that is in flight', async () => {
  expect(await deliverDespite({ kind: 'in-flight', times: 5 })).toMatchObject({ sent: true });
});

test('cuts a hang short at the deadline', async () => {
  expect(await deliverDespite({ kind: 'hang' })).toMatchObject({ sent: false, took: 8000 });
});

test('makes no call once the deadline has passed', async () => {
  expect(await deliverDespite({ kind: 'hang' }, 0)).toMatchObject({ sent: false, calls: 0 });
});
