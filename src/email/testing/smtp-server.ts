import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback for this test file, emptied and mended before each test. */
export function temporarySmtp() {
  const smtp = {
    url: '',
    mail: [] as { to: string[]; [part: string]: unknown }[],
    refusal: 0,
    delayMs: 0,
  };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      password === 'p@ss word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _, done) =>
      done(smtp.refusal ? Object.assign(new Error(address), { responseCode: smtp.refusal }) : null),
    onData(stream, { envelope, hostNameAppearsAs: greeting }, done) {
      void simpleParser(stream).then((parsed: object) => {
        smtp.mail.push({ ...parsed, greeting, to: envelope.rcptTo.map(({ address }) => address) });
        setTimeout(done, smtp.delayMs);
      });
    },
  });

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    smtp.url = `smtp://site:p%40ss%20word@127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  });
  beforeEach(() => void Object.assign(smtp, { mail: [], refusal: 0, delayMs: 0 }));
  afterAll(() => new Promise<void>((resolve) => server.close(resolve)));
  return smtp;
}
