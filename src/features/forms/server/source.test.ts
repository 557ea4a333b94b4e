import { honeypotField } from '../rules';
import { enquiry, mail } from '../testing/fixtures';
import { testRelay } from '../testing/relay';

const source = {
  sourcePage: '/services/red-team',
  campaign: 'utm_source=news&id=7&utm_medium=<b>x',
};

test('the company alone learns where the visitor came from, as text', async () => {
  const relay = testRelay();
  await relay.postJson(source);
  const [notification, confirmation] = relay.mailbox.messages();
  expect(notification.text).toContain(
    'Came from: /services/red-team\nutm_source: news\nutm_medium: <b>x\n\n',
  );
  expect(notification.html).toContain('&lt;b&gt;x');
  expect(JSON.stringify(confirmation)).not.toMatch(/red-team|utm_/);
});

test('its values are cut to one line each, and to ten', async () => {
  const relay = testRelay();
  const tags = Array.from({ length: 30 }, (_, index) => `utm_${index}=a%0AEmail:+b`);
  await relay.postJson({ sourcePage: 'x'.repeat(5000), campaign: tags.join('&') });
  const { text } = relay.mailbox.messages()[0];
  expect(text.match(/^utm_\d+: a Email: b$/gm)).toHaveLength(10);
  expect(text).toMatch(/^Came from: x{200}$/m);
});

test('the company gets what a tab has remembered, with a long click id whole', async () => {
  const relay = testRelay();
  const id = 'x'.repeat(300);
  await relay.postJson({
    landingPage: '/blog',
    referrer: 'https://news.example',
    campaign: `fbclid=${id}`,
  });
  expect(relay.mailbox.messages()[0].text).toContain(
    `Landing page: /blog\nReferrer: https://news.example\nfbclid: ${id}\n`,
  );
});

test('without scripts, the utm_ values of the form’s own address count', async () => {
  const relay = testRelay();
  await relay.postForm({}, { Referer: 'http://site.example/contact?utm_campaign=may&gclid=1' });
  expect(relay.mailbox.messages()[0].text).toContain('utm_campaign: may\n\n');
});

test.each([false, true])(
  'a resend from elsewhere is no new enquiry (restart: %s)',
  async (restart) => {
    const relay = testRelay();
    await relay.mailbox.fail({ email: 2, kind: 'refuse', times: 1 });
    expect((await relay.postJson(source)).status).toBe(502);
    if (restart) relay.restart();
    expect((await relay.postJson({ sourcePage: '/about' })).status).toBe(200);
    expect((await relay.postJson()).status).toBe(200);
    expect(relay.recipients()).toEqual([mail.inbox, enquiry.email]);
  },
);

test.each([
  [{}, 'duty@acme.example'],
  [{ service: '' }, mail.inbox],
  [{ [honeypotField]: 'x' }, mail.inbox],
])('a service with its own inbox: %j goes to %s', async (changes, inbox) => {
  const inboxes = [{ value: enquiry.service, inbox: 'duty@acme.example' }];
  const relay = testRelay({ mail: { ...mail, inboxes } });
  await relay.postJson(changes);
  expect(relay.recipients()[0]).toBe(inbox);
});

test.each([
  [true, 'Digital Forensics & IR'],
  [false, 'No service'],
])(
  'without scripts, on static pages (%s), a link’s service is sent',
  async (hasStaticPages, shown) => {
    const relay = testRelay({ hasStaticPages });
    const Referer = `http://site.example/contact?service=${encodeURIComponent(enquiry.service)}`;
    await relay.postForm({ service: 'none' }, { Referer });
    expect(relay.mailbox.messages()[0].text).toContain(`Service: ${shown}`);
  },
);
