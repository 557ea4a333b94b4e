import type { PostOptions, Provider } from '../client';
import { createMailbox, type Call } from '../mailbox/app';
import type { Contact } from '../mailbox/contacts';
import type { Fault } from '../mailbox/faults';
import { openStore, type Message } from '../mailbox/store';
import { mailboxKey } from '../mailbox/validate';

export interface FakeProvider {
  provider: Provider;
  fetch: NonNullable<PostOptions['fetch']>;
  messages(): readonly Message[];
  calls(): Promise<Call[]>;
  contacts(): Promise<Contact[]>;
  fail(...faults: Fault[]): Promise<void>;
}

/** The real mailbox without a socket or a disk, behind a `fetch` that fails as the real one does. */
export function fakeProvider(): FakeProvider {
  const store = openStore();
  const app = createMailbox(store);

  return {
    provider: { url: 'http://localhost', key: mailboxKey },
    messages: store.list,
    calls: async () => (await app.request('/calls')).json(),
    contacts: async () => (await (await app.request('/contacts')).json()).data,

    async fetch(url, init) {
      const request = new Request(url, init);
      request.headers.set('User-Agent', 'jest');
      let dropped = false;
      const response = await app.fetch(request, { hangUp: () => (dropped = true) });
      if (dropped || request.signal.aborted) throw new TypeError('fetch failed');
      return response;
    },

    async fail(...faults) {
      const response = await app.request('/faults', {
        method: 'POST',
        body: JSON.stringify(faults),
      });
      if (!response.ok) throw new Error(await response.text());
    },
  };
}
