import type { SendingOptions } from '../../../email/queue/mail-queue';
import { memoryFiles } from '../../../email/store/memory';
import { fakeProvider } from '../../../email/testing/fake-provider';
import { testQueue } from '../../../email/testing/test-queue';
import { virtualClock } from '../../../email/testing/virtual-clock';
import { loadContent } from '../../../engine/read/load';
import { contentFolder, fileWith, type Files } from '../../../engine/testing/content-folder';
import { createLimits } from '../../../lib/http/limits';
import { composeRelayContent } from '../../../server/relay-content';
import { form, mail } from '../../forms/testing/fixtures';
import { attributeOf, elementsOf, textOf } from '../../forms/testing/parsed-html';
import { newsletter } from '../schema';
import { createNewsletterHandler, type NewsletterOptions } from '../server/handler';

export const endpoint = 'http://site.example/api/newsletter';

// Each page's heading is its own name.
const names = Object.keys(newsletter.shape.pages.shape);
const pages = Object.fromEntries(names.map((name) => [name, { heading: name, lead: 'Lead' }]));

export function contentWith(changes: Files = {}, emailMode: 'relay' | 'direct' = 'relay') {
  const folder = contentFolder({
    'newsletter.md': fileWith('newsletter.md', { pages }),
    ...changes,
  });
  return composeRelayContent(loadContent(folder).entries, { emailMode });
}

const { newsletter: content } = contentWith();

/** The handler in front of an in-process mailbox. */
export function testNewsletter(
  {
    sending,
    ...overrides
  }: Partial<NewsletterOptions> & { sending?: Partial<SendingOptions> } = {},
  mailbox = fakeProvider(),
) {
  const log: string[] = [];
  const clock = virtualClock();
  const limits = {
    ...(overrides.limits ?? createLimits()),
    isProven: async (proof?: string) => proof === 'person',
  };
  const { queue } = testQueue({
    ...{ mailbox, clock, limits, sending, files: memoryFiles() },
    content: () => ({ newsletter: overrides.content ?? content, mail, form, forms: [] }),
  });
  const handler = createNewsletterHandler({
    content,
    mail,
    queue,
    trustProxy: 0,
    origin: () => 'https://acme.example',
    log: (line) => log.push(line),
    ...overrides,
    limits,
  });
  const request = (init: RequestInit, url = endpoint) =>
    clock.until(handler(new Request(url, init), { address: '192.0.2.1' }));
  const link = () => linkIn(mailbox.messages().at(-1)?.text);

  return {
    mailbox,
    clock,
    log,
    request,
    link,
    token: () => new URL(link()).searchParams.get('token') ?? '',
    postForm: (fields: Record<string, string>) =>
      request({ method: 'POST', body: new URLSearchParams(fields) }),
    postJson: (fields: object, headers: Record<string, string> = {}) =>
      request({
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...headers },
        body: JSON.stringify(fields),
      }),
  };
}

const linkIn = (text = ''): string => /^http\S+token=\S+$/m.exec(text)?.[0] ?? '';

/** A page's status and heading, and what the form in its main part would send. */
export async function pageOf(response: Response) {
  const markup = await response.text();
  const main = elementsOf(/<main.*<\/main>/s.exec(markup)?.[0] ?? '');
  const inputs = main.filter(({ tagName }) => tagName === 'input');
  return {
    status: response.status,
    heading: main
      .filter(({ tagName }) => tagName === 'h1')
      .map(textOf)
      .join(),
    fields: Object.fromEntries(
      inputs.map((input) => [attributeOf(input, 'name'), attributeOf(input, 'value') ?? '']),
    ),
  };
}
