import fc from 'fast-check';
import LinkifyIt from 'linkify-it';
import type { MailCopy } from '../copy';
import { payloadSchema } from '../../../email/mailbox/validate';
import { defang } from '../../../email/letter/defang';
import { tidyEnquiry, type Enquiry } from '../rules';
import { anyText } from '../testing/any-text';
import { enquiry, form, mail } from '../testing/fixtures';
import { attributeOf, elementsOf, textOf } from '../testing/parsed-html';
import { confirmationEmail } from './confirmation';
import { letterOf } from './letter';
import { notificationEmail } from './notification';

function emailsFor(changes: Partial<Enquiry> = {}, copy: MailCopy = mail) {
  const letter = letterOf({ enquiry: tidyEnquiry({ ...enquiry, ...changes }, form) }, form, copy);
  return {
    reference: letter.reference,
    notification: notificationEmail({ letter, language: 'English' }, copy),
    confirmation: confirmationEmail(letter, copy),
  };
}

const valuesIn = (markup: string) =>
  elementsOf(markup)
    .filter((element) => attributeOf(element, 'dir') === 'auto')
    .map((element) => textOf(element).replace('\n', ''));

const structureOf = (markup: string) =>
  elementsOf(markup)
    .filter(({ tagName }) => tagName !== 'br')
    .filter((element) => element.tagName !== 'div' || attributeOf(element, 'dir') !== 'auto')
    .map(({ tagName, attrs }) => [tagName, ...attrs.map(({ name }) => name)].join(' '));

test('the company gets every field, and can reply to the visitor', () => {
  const { notification, reference } = emailsFor();
  expect(notification).toEqual({
    from: 'Acme form <form@acme.example>',
    to: ['inbox@acme.example'],
    reply_to: 'ada@mail.example',
    subject: 'Enquiry from Ada Lovelace',
    html: expect.stringContaining(reference),
    text: `New enquiry

Reference ${reference}

Reply to reach them.

Name: Ada Lovelace
Email: ada@mail.example
Phone: 020 7946 0123
Company: Analytical Engines
Service: Digital Forensics & IR
Language: English

Message:
${'='.repeat(40)}
We would like a test.
Could you start in May?
${'='.repeat(40)}
`,
  });
});

test('the visitor gets thanks, the hotline and a copy, under the same reference', () => {
  const { confirmation, reference } = emailsFor();
  expect(confirmation).toMatchObject({
    from: 'Acme <team@acme.example>',
    to: ['ada@mail.example'],
    reply_to: 'hello@acme.example',
    subject: 'Thanks from Acme',
  });
  for (const words of [reference, 'Thank you, Ada.', 'We will reply soon.', mail.hotline, 'May?']) {
    expect(confirmation.html).toContain(words);
    expect(confirmation.text).toContain(words);
  }
});

test('an empty optional field says so', () => {
  const { notification } = emailsFor({ phone: ' ', service: '' });
  expect(valuesIn(notification.html)).toEqual(expect.arrayContaining(['No phone', 'No service']));
});

test.each([
  ['Ada\r\nBcc: x@y.example', 'Ada Bcc: x@y.example Lovelace'],
  ['Ada\u202e\x1b', 'Ada Lovelace'],
  ['$& {name}', '$& {name} Lovelace'],
  ['=?utf-8?q?Bank?=', '= ?utf-8?q?Bank?= Lovelace'],
  ['ليلى 王 👩‍💻', 'ليلى 王 👩‍💻 Lovelace'],
  ['😀'.repeat(200), `${'😀'.repeat(100)}…`],
])('a first name cannot disturb the subject (%#)', (firstName, shown) => {
  expect(emailsFor({ firstName }).notification.subject).toBe(`Enquiry from ${shown}`);
});

test('a company name with a comma or a quote stays one sender', () => {
  const { confirmation } = emailsFor({}, { ...mail, company: 'Acme, "Red" Ltd' });
  expect(confirmation.from).toBe('"Acme, \\"Red\\" Ltd" <team@acme.example>');
  expect(payloadSchema.safeParse(confirmation).error).toBeUndefined();
});

test('an address cannot add to the link that answers it', () => {
  const { notification } = emailsFor({ email: 'a?cc=b&c@mail.example' });
  expect(notification.html).toContain('href="mailto:a%3Fcc%3Db%26c@mail.example"');
});

test('any text in any field comes back out of the parsed HTML as that text', () => {
  const plain = emailsFor();
  const fields = { firstName: anyText, lastName: anyText, email: anyText, phone: anyText };

  fc.assert(
    fc.property(fc.record({ ...fields, company: anyText, message: anyText }), (typed) => {
      const { firstName, lastName, email, phone, company, message } = tidyEnquiry(typed, form);
      // An empty address, which the rules refuse, has no link.
      fc.pre(email !== '');
      const { notification, confirmation } = emailsFor(typed);
      const service = 'Digital Forensics & IR';
      const contact = [`${firstName} ${lastName}`.trim(), email, phone || 'No phone', company];

      expect(valuesIn(notification.html)).toEqual([
        ...contact,
        service,
        'English',
        ...message.split('\n'),
      ]);
      expect(valuesIn(confirmation.html)).toEqual([service, ...defang(message).split('\n')]);
      expect(structureOf(notification.html)).toEqual(structureOf(plain.notification.html));
      expect(structureOf(confirmation.html)).toEqual(structureOf(plain.confirmation.html));
      expect(notification.subject).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028]/u);
    }),
    { seed: 1, numRuns: 200 },
  );
}, 60_000);

test('each line of a message has its own direction', () => {
  const { html } = emailsFor({ message: 'Hello,\nنريد اختبار تطبيق iOS لدينا' }).notification;
  expect(valuesIn(html).slice(-2)).toEqual(['Hello,', 'نريد اختبار تطبيق iOS لدينا']);
});

test('a phone number in Arabic digits keeps the order of its groups, and words keep theirs', () => {
  const { html, text } = emailsFor({ phone: '٠٥٠ ١٢٣ ٤٥٦٧' }).notification;
  expect(html).toContain('<bdo dir="ltr">٠٥٠ ١٢٣ ٤٥٦٧</bdo>');
  expect(text).toContain('\u202d٠٥٠ ١٢٣ ٤٥٦٧\u202c');
  expect(emailsFor({ phone: '٠٥٠ تحويلة ١٢' }).notification.html).not.toContain('<bdo');
});

test('a pasted PGP message is in the text part as it was pasted', () => {
  const message = '-----BEGIN PGP MESSAGE-----\n\nhF4D+a//b\n=AbCd\n-----END PGP MESSAGE-----';
  const { notification, confirmation } = emailsFor({ message });
  for (const { text } of [notification, confirmation]) expect(text).toContain(`\n${message}\n`);
});

test('a confirmation holds nothing of the sender’s that would become a link', () => {
  const finder = new LinkifyIt({}, { fuzzyIP: true }).tlds(['example', 'مصر'], true);
  const linksIn = ({ text, html }) =>
    [text, ...valuesIn(html)].flatMap((part) => finder.match(part) ?? []).map(({ url }) => url);
  const piece = fc.constantFrom(
    ...[
      'https://',
      'ftp://',
      '//',
      'www.',
      'mailto:',
      'a@',
      'evil',
      't',
      '.com',
      '.co',
      '.example',
    ],
    ...['موقع', '.مصر', '10.0.0.1', 'localhost', '/path', ':8080', '.', ' ', '(', '\n', '-'],
  );
  const typed = fc.array(piece, { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(typed, (words) => {
      const { confirmation } = emailsFor({ firstName: words, message: words });
      expect(linksIn(confirmation)).toEqual([]);
      expect(confirmation.text.replace(/[[\]]/g, '')).toContain(words.trim());
    }),
    { seed: 1, numRuns: 2000 },
  );
  const plain = 'Version 1.2.3, e.g. at 10:30. Thanks... Ada';
  expect(emailsFor({ message: plain }).confirmation.text).toContain(plain);
});
