import { createTransport } from 'nodemailer';
import { isLoopback } from '../../lib/loopback';
import type { Email } from '../client';
import type { SendFailure } from '../failure';

/** One try. `key` is the same for every try at an email. */
export type SendSmtp = (email: Email, key: string) => Promise<SendFailure | undefined>;

/** nodemailer reads its options from the address's query. Options in SMTP_URL override these. */
function withOptions(address: string, ownName: string): string {
  const url = new URL(address);
  const options = {
    // For EHLO. Google's relay turns away a machine's bare name.
    name: ownName,
    connectionTimeout: '10000',
    greetingTimeout: '10000',
    // RFC 5321 gives a server ten minutes to answer the end of a message. Retrying sooner sends it twice.
    socketTimeout: '600000',
    // A password never crosses a network in the clear.
    requireTLS: String(url.password !== '' && !isLoopback(url.hostname)),
  };
  url.search = String(new URLSearchParams({ ...options, ...Object.fromEntries(url.searchParams) }));
  return url.href;
}

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
}

/** Leaves out the server's message, which can quote an address. */
function failureOf({ code = 'failed', command, responseCode = 0 }: SmtpError): SendFailure {
  const cause = `SMTP ${responseCode || code}`;
  if (responseCode < 500) return { cause, nature: 'passing', isUncertain: responseCode === 0 };
  return { cause, nature: command === 'RCPT TO' ? 'refused' : 'lasting' };
}

/** Connects and signs in, and sends nothing. */
export const verifySmtp = (address: string, ownName: string): Promise<SendFailure | undefined> =>
  createTransport(withOptions(address, ownName))
    .verify()
    .then(() => undefined, failureOf);

export function bySmtp(address: string, ownName: string): SendSmtp {
  const server = createTransport(withOptions(address, ownName));
  return ({ from, to, reply_to, subject, html, text }, key) => {
    // With the same id, most inboxes show a second copy only once.
    const messageId = `<${key}@${from.replace(/^.*@|>$/g, '')}>`;
    // Given as objects, so that no visitor's address is parsed as a list of several.
    const one = (address: string) => ({ name: '', address });
    return server
      .sendMail({ from, to: to.map(one), replyTo: one(reply_to), subject, html, text, messageId })
      .then(() => undefined, failureOf);
  };
}
