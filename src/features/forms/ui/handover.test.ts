import { servicesOf } from '../fields';
import { form } from '../testing/fixtures';
import { handOver, takeBrief } from './handover';

const brief = { service: 'digital-forensics-&-ir', message: 'Test our doors & #1 gate.\n100%' };

function openTab(address: string, canStore = true) {
  const stored = new Map();
  const tab = Object.assign(new URL(address), {
    assign: (to) => void (tab.href = new URL(to, tab.href).href),
  });
  const storage = {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  };
  Object.assign(globalThis, {
    location: tab,
    history: { replaceState: (_, __, to) => tab.assign(to) },
  });
  Object.defineProperty(globalThis, 'sessionStorage', {
    configurable: true,
    get() {
      if (canStore) return storage;
      throw new Error('SecurityError');
    },
  });
  return tab;
}

test.each([true, false])('a brief arrives whole and once, with storage %s', (canStore) => {
  const tab = openTab('https://site.example/scope', canStore);
  handOver(brief, '/contact');
  expect(tab.hash === '').toBe(canStore);
  expect(takeBrief(servicesOf(form))).toEqual(brief);
  expect(tab.href).toBe('https://site.example/contact');
  expect(takeBrief(servicesOf(form))).toBeUndefined();
});

test('a brief gives no other field, nor a service that the form lacks', () => {
  openTab('https://site.example/contact#service=astrology&message=Hello&email=a@b.example&topic=x');
  expect(takeBrief(servicesOf(form))).toEqual({ message: 'Hello' });
});

test.each(['', '#enquiry', '#100%', '#service=other'])('the fragment "%s" is no brief', (hash) => {
  const tab = openTab(`https://site.example/contact${hash}`);
  expect([takeBrief(servicesOf(form)), tab.hash]).toEqual([undefined, hash]);
});
