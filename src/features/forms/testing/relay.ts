import { keyOf } from '../../../email/queue/job';
import type { SendingOptions } from '../../../email/queue/mail-queue';
import { memoryFiles } from '../../../email/store/memory';
import { fakeProvider } from '../../../email/testing/fake-provider';
import { testQueue } from '../../../email/testing/test-queue';
import { virtualClock } from '../../../email/testing/virtual-clock';
import { createLimits } from '../../../lib/http/limits';
import { createFormHandler, type FormHandlerOptions } from '../server/handler';
import { enquiry, form, mail } from './fixtures';

const endpoint = 'http://site.example/api/contact';

interface Overrides extends Partial<FormHandlerOptions> {
  sending?: Partial<SendingOptions>;
}

/** A fake proof of work. A real one takes time, during which the virtual clock would advance. */
export const asPerson = { proof: 'person' };

/** The relay in front of an in-process mailbox. Its reply page is the `Reply` as JSON. */
export function testRelay({ sending, ...overrides }: Overrides = {}) {
  const clock = virtualClock();
  const mailbox = fakeProvider(clock.now);
  const files = memoryFiles();
  const log: string[] = [];
  const shared = { log: (line: string) => log.push(line) };

  function start(changes: Partial<FormHandlerOptions> = {}) {
    const options = { ...shared, form, mail, trustProxy: 0, ...overrides, ...changes };
    const limits = {
      ...(options.limits ?? createLimits()),
      isProven: async (proof?: string) => proof === asPerson.proof,
    };
    const life = testQueue({
      ...{
        mailbox,
        clock,
        files,
        limits,
        content: () => ({ ...options, forms: [options] }) as never,
      },
      sending: { ...shared, ...sending },
    });
    const renderReply = (reply: object) => JSON.stringify(reply);
    const handler = createFormHandler({ renderReply, ...options, limits, queue: life.queue });
    return { ...life, handler };
  }
  let running = start();

  const request = (init: RequestInit, address = '192.0.2.1') =>
    clock.until(running.handler(new Request(endpoint, { method: 'POST', ...init }), { address }));

  return {
    ...{ mailbox, clock, files, log, request },
    queue: () => running.queue,
    health: () => running.queue.health(),
    /** How many enquiries the store holds anything of. */
    async stored() {
      const ids = await Promise.all(['emails', 'held', 'webhooks'].map(files.list));
      return new Set(ids.flat().map(keyOf)).size;
    },
    kill: () => running.kill(),
    restart(changes?: Partial<FormHandlerOptions>) {
      running.kill();
      running = start(changes);
    },
    recipients: () => mailbox.messages().flatMap(({ to }) => to),

    postJson: (changes: object = {}, headers: Record<string, string> = {}, address?: string) =>
      request(
        {
          headers: { 'Content-Type': 'application/json', ...headers },
          body: JSON.stringify({ ...enquiry, ...changes }),
        },
        address,
      ),

    postForm(changes: Record<string, string> = {}, headers: Record<string, string> = {}) {
      const fields = Object.entries({ ...enquiry, ...changes });
      // Browsers send every line break in a form as CRLF.
      const body = fields.map(([name, value]) => [name, value.replaceAll('\n', '\r\n')]);
      return request({ headers, body: new URLSearchParams(body) });
    },
  };
}
