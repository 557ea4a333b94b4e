import { fakeProvider } from '../email/testing/fake-provider';
import { testQueue } from '../email/testing/test-queue';
import { virtualClock } from '../email/testing/virtual-clock';
import { memoryFiles } from '../email/store/memory';
import { publicationAt } from '../engine/publication';
import { loadContent } from '../engine/read/load';
import { writeEntry } from '../engine/read/write';
import { arabic, pair } from '../engine/testing/bilingual';
import { contentFolder, fileWith, siteWith, type Files } from '../engine/testing/content-folder';
import { enquiryEvent } from '../features/forms/server/event';
import { postedOf } from '../features/forms/emails';
import { elementsOf } from '../features/forms/testing/parsed-html';
import { createLimits } from '../lib/http/limits';
import { createRelay } from './relay';
import { composeRelayContent } from './relay-content';
import { readSettings } from './settings';

const paper = {
  heading: 'Get the paper',
  fields: [
    { name: 'email', type: 'email', label: 'Work email', required: true },
    { name: 'size', type: 'choice', label: 'Staff', options: ['Under 250', '250 or more'] },
    { name: 'note', type: 'textarea', label: 'Note' },
    { name: 'news', type: 'checkbox', label: 'Send me news' },
  ],
  inbox: 'marketing@${domain}',
  sends: '/files/paper.pdf',
  then: '/about',
};
const secret = '/files/sent/0123/paper.pdf';
const showing = (more = {}) =>
  fileWith('pages/offer.md', { sections: [{ type: 'form', form: 'paper' }], ...more });
const event = (name: string, starts: string) => ({
  [`events/${name}.md`]: fileWith(`events/${name}.md`, { starts, form: 'paper' }),
});

const contactForm = (more = {}) =>
  writeEntry(
    { services: ['Other'], smallPrintLinks: [{ label: 'Privacy', link: '/privacy' }], ...more },
    '',
  );

function wordsOf(changes: Files) {
  const files = {
    'form.md': contactForm(),
    'forms/paper.md': writeEntry(paper, ''),
    'pages/offer.md': showing(),
  };
  const content = loadContent(contentFolder({ ...files, 'files/paper.pdf': 'PDF', ...changes }));
  expect(content.problems).toEqual([]);
  const sentFiles = new Map([[paper.sends, secret]]);
  return composeRelayContent(publicationAt(Date.now(), content).entries(), { sentFiles });
}

function siteOf(changes: Files = {}, { perDay = 0 } = {}) {
  const clock = virtualClock();
  const mailbox = fakeProvider(clock.now);
  const limits = createLimits();
  const site = { words: wordsOf(changes) };
  const { queue } = testQueue({
    ...{ mailbox, clock, limits, files: memoryFiles(), sending: { perDay } },
    content: () => site.words,
  });
  const options = { queue, limits, settings: readSettings({}), localUrl: () => undefined };
  const relay = createRelay(site.words, options);
  function post(body: object, path = '/api/forms/paper') {
    const isForm = body instanceof URLSearchParams;
    const request = new Request(`http://acme.test${path}`, {
      method: 'POST',
      headers: isForm ? {} : { 'Content-Type': 'application/json' },
      body: isForm ? body : JSON.stringify(body),
    });
    const handle = path === '/api/contact' ? relay.contact : relay.forms;
    return clock.until(handle(request, { address: '192.0.2.1' }));
  }
  return Object.assign(site, { post, mailbox, clock, queue });
}

const answers = { email: 'ada@mail.example', size: '250-or-more', page: '/offer' };

beforeAll(() => jest.spyOn(console, 'log').mockImplementation(() => undefined));

test('its inbox is told of the form, the page and the campaign, and the visitor gets the file', async () => {
  const { post, mailbox } = siteOf();
  const response = await post({ ...answers, campaign: 'utm_source=news', role: 'admin' });
  expect(await response.json()).toEqual({ data: { reference: expect.any(String) }, error: null });

  const [notification, confirmation] = mailbox.messages();
  expect(notification.to).toEqual(['marketing@acme.test']);
  for (const words of ['Get the paper (paper)', '/offer', 'news', '250 or more']) {
    expect(notification.text).toContain(words);
  }
  expect(notification.text).not.toMatch(/admin|files\/sent/);
  expect(confirmation.to).toEqual([answers.email]);
  expect(confirmation.html).toContain(`href="https://acme.test${secret}"`);
});

test('the webhook names the form, the page and the campaign, and has only declared fields', () => {
  const [{ form, mail }] = wordsOf({}).forms;
  const words = { form: { ...form, page: '/offer' }, mail };
  const values = { ...answers, news: 'no', campaign: 'utm_source=news', role: 'admin' };
  expect(enquiryEvent(postedOf(values, words), words).data).toEqual({
    ...{ reference: expect.any(String), form: 'paper', page: '/offer', language: 'en-GB' },
    ...{ email: answers.email, size: '250-or-more', note: '', news: '' },
    utm: { utm_source: 'news' },
  });
});

test('a choice must be one of its options, and a required field must be filled', async () => {
  const response = await siteOf().post({ email: ' ', size: 'millions' });
  expect(response.status).toBe(422);
  expect((await response.json()).error.fields).toEqual({
    email: 'Please enter a valid email address',
    size: 'Please choose an option for “Staff”',
  });
});

test('an answer stays text in both emails and in the page without scripts', async () => {
  const { post, mailbox } = siteOf();
  const note = '</textarea><script>x</script><a href="https://a.example">';
  await post({ ...answers, note });
  const page = await (await post(new URLSearchParams({ note, email: note }))).text();
  for (const html of [...mailbox.messages().map((email) => email.html), page]) {
    const markup = elementsOf(html).flatMap(({ attrs }) =>
      attrs.filter(({ name }) => name === 'href'),
    );
    expect(markup.map(({ value }) => value).join()).not.toContain('a.example');
    expect(html).not.toContain('<script>x');
  }
});

test('without scripts, a mistake keeps what was typed, and success leads to the thank-you page', async () => {
  const { post } = siteOf();
  const refused = await post(new URLSearchParams({ ...answers, email: 'ada', news: 'yes' }));
  const html = await refused.text();
  expect(refused.status).toBe(422);
  for (const kept of [
    /value="ada"/,
    /value="250-or-more" selected/,
    /checked/,
    /value="\/offer"/,
  ]) {
    expect(html).toMatch(kept);
  }
  const sent = await post(new URLSearchParams(answers));
  expect([sent.status, sent.headers.get('Location')]).toEqual([303, '/about']);
});

describe('when a limit leaves out the confirmation', () => {
  test('the reply gives the link, with scripts or without', async () => {
    const { post, mailbox } = siteOf();
    for (const note of ['1', '2', '3']) await post({ ...answers, note });
    expect((await (await post({ ...answers, note: '4' })).json()).data.download).toBe(secret);
    const page = await post(new URLSearchParams({ ...answers, note: '5' }));
    expect(await page.text()).toContain(`href="${secret}"`);
    expect(mailbox.messages().filter(({ to }) => to[0] === answers.email)).toHaveLength(3);
  });

  test('also if the post is held for a digest, but never to a robot', async () => {
    const { post } = siteOf({}, { perDay: 1 });
    expect((await (await post(answers)).json()).data.download).toBe(secret);
    expect((await (await post({ ...answers, topic: 'x' })).json()).data.download).toBeUndefined();
  });
});

test('a form with no email field sends only the notification', async () => {
  const poll = { heading: 'Poll', fields: [{ name: 'vote', type: 'text', label: 'Vote' }] };
  const { post, mailbox } = siteOf({ 'forms/paper.md': writeEntry(poll, '') });
  expect((await post({ vote: 'Aye' })).status).toBe(200);
  expect(mailbox.messages().map(({ to }) => to)).toEqual([['hello@acme.test']]);
});

test('a form that only a draft shows takes no posts', async () => {
  const { post, words } = siteOf({ 'pages/offer.md': showing({ draft: true }) });
  expect((await post(answers)).status).toBe(404);
  expect(JSON.stringify(words)).not.toContain(paper.heading);
});

test('a post that waits while its form is removed still reaches the firm', async () => {
  const site = siteOf();
  await site.mailbox.fail({ kind: 'server-error' });
  expect((await site.post(answers)).status).toBe(502);
  site.words = wordsOf({ 'forms/paper.md': null, 'pages/offer.md': null });
  await site.mailbox.fail();
  await site.clock.until(site.queue.drain(120_000, 120_000));
  const [notification, ...others] = site.mailbox.messages();
  expect([notification.to, notification.reply_to, others]).toEqual([
    ['hello@acme.test'],
    answers.email,
    [],
  ]);
  expect(notification.text).toContain('250-or-more');
});

test('registration closes when its event ends, and one person can register for two', async () => {
  const events = {
    ...event('a', '2090-01-01'),
    ...event('b', '2091-01-01'),
    'pages/offer.md': null,
  };
  const { post } = siteOf(events);
  const register = async (page?: string) => (await post({ ...answers, page })).json();
  const [first, second] = [await register('/events/a'), await register('/events/b')];
  expect(first.data.reference).not.toBe(second.data.reference);

  const now = jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2090-01-02T00:00Z'));
  expect((await register('/events/a')).error.name).toBe('closed');
  expect((await register('/events/b')).error).toBeNull();
  now.mockReturnValue(Date.parse('2091-01-02T00:00Z'));
  expect((await post({ ...answers, page: undefined })).status).toBe(410);
  now.mockRestore();
});

test.each(['blog', 'case-studies', 'people', 'advisories', 'careers'])(
  'a page in %s/ can end on a form',
  (folder) => {
    const file = `${folder}/one.md`;
    const words = wordsOf({ [file]: fileWith(file, { form: 'paper' }), 'pages/offer.md': null });
    expect(words.forms[0].pages).toMatchObject([
      { route: expect.stringMatching(/\/one$/), heading: paper.heading },
    ]);
  },
);

test('a translated form sends the English values, and writes to each side in its language', async () => {
  const inArabic = {
    heading: 'الدراسة',
    fields: [{}, { label: 'الموظفون', options: ['قليل', 'كثير'] }],
  };
  const { post, mailbox } = siteOf({
    'site.md': siteWith({ languages: [arabic] }),
    ...pair('forms/paper.md', writeEntry(paper, ''), inArabic),
    ...pair('pages/about.md', fileWith('pages/about.md')),
  });
  const sent = await post(new URLSearchParams(answers), '/api/forms/paper?language=ar');
  expect(sent.headers.get('Location')).toBe('/ar/about');
  const [notification, confirmation] = mailbox.messages();
  expect(notification.text).toMatch(/Staff.*250 or more/);
  expect(confirmation.text).toMatch(/الموظفون.*كثير/);
});

test('the contact form takes extra fields beside its own seven', async () => {
  const extraFields = [{ name: 'jobTitle', type: 'text', label: 'Job title', required: true }];
  const { post, mailbox } = siteOf({ 'form.md': contactForm({ extraFields }) });
  const enquiry = {
    firstName: 'Ada',
    lastName: 'King',
    email: answers.email,
    company: 'Engines',
    message: 'A test in May.',
  };
  const refused = await (await post(enquiry, '/api/contact')).json();
  expect(refused.error.fields).toEqual({ jobTitle: 'Please fill in “Job title”' });
  await post({ ...enquiry, jobTitle: 'Analyst' }, '/api/contact');
  expect(mailbox.messages()[0].text).toMatch(/Job title.*Analyst/);
});
