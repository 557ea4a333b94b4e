import type { Provider } from '../client';
import { createMailbox, type Call } from '../mailbox/app';
import type { Contact } from '../mailbox/contacts';
import type { DeliveryEvents } from '../mailbox/deliveries';
import type { Fault } from '../mailbox/faults';
import type { Plan } from '../mailbox/plan';
import { openStore, type Message } from '../mailbox/store';
import { mailboxKey } from '../mailbox/validate';

export interface FakeProvider {
  provider: Required<Provider>;
  messages(): readonly Message[];
  calls(): Promise<Call[]>;
  contacts(): Promise<Contact[]>;
  fail(...faults: Fault[]): Promise<void>;
  limit(plan: Plan['limits']): Promise<void>;
  report(events: DeliveryEvents): Promise<void>;
}

/** The real mailbox without a socket or a disk, behind a `fetch` that fails as the real one does. */
export function fakeProvider(now?: () => number): FakeProvider {
  const store = openStore();
  const app = createMailbox(store, now);

  async function fetch(url: string, init: RequestInit): Promise<Response> {
    const request = new Request(url, init);
    request.headers.set('User-Agent', 'jest');
    let dropped = false;
    const response = await app.fetch(request, { hangUp: () => (dropped = true) });
    if (dropped || request.signal.aborted) throw new TypeError('fetch failed');
    return response;
  }

  async function set(path: string, value: object): Promise<void> {
    const response = await app.request(path, { method: 'POST', body: JSON.stringify(value) });
    if (!response.ok) throw new Error(await response.text());
  }

  return {
    provider: { url: 'http://localhost', key: mailboxKey, fetch },
    messages: store.list,
    calls: async () => (await app.request('/calls')).json(),
    contacts: async () => (await (await app.request('/contacts')).json()).data,
    fail: (...faults) => set('/faults', faults),
    limit: (plan) => set('/plan', plan),
    report: (events) => set('/deliveries', events),
  };
}
