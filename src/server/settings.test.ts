import { Failure } from '../lib/failure';
import { readSettings } from './settings';

test('listens on loopback, trusts no proxy and has no key unless told otherwise', () => {
  expect(readSettings({})).toEqual({
    host: '127.0.0.1',
    port: 9000,
    trustProxy: 0,
    serverless: false,
    useMailbox: false,
    callsPerSecond: 2,
    dailyLimit: 100,
    shutdownMs: 15_000,
    mailboxPort: 9025,
    mailboxDirectory: '.mailbox',
  });
});

const everything = {
  HOST: '0.0.0.0',
  PORT: '0',
  TRUST_PROXY: '2',
  NETLIFY: 'true',
  EMAIL_API_KEY: 're_key\n',
  EMAIL_API_URL: 'https://mail.example',
  USE_MAILBOX: '1',
  EMAIL_RATE_LIMIT: '10',
  EMAIL_DAILY_LIMIT: '0',
  NEWSLETTER_SEGMENT_ID: 'seg_1',
  SMTP_URL: 'smtps://mail.example',
  ENQUIRY_WEBHOOK_URL: 'https://chat.example/hook',
  ENQUIRY_WEBHOOK_SECRET: 'whsec_c2VjcmV0',
  SHUTDOWN_SECONDS: '60',
  MAILBOX_PORT: '2525',
  MAILBOX_DIR: 'post',
  REDIS_URL: 'rediss://cache.example',
  RATE_LIMIT_PER_CLIENT: '20',
  RATE_LIMIT_PER_RECIPIENT: '5',
};

test('reads every setting', () => {
  expect(readSettings(everything)).toEqual({
    host: '0.0.0.0',
    port: 0,
    trustProxy: 2,
    serverless: true,
    emailApiKey: 're_key',
    emailApiUrl: 'https://mail.example',
    useMailbox: true,
    callsPerSecond: 10,
    dailyLimit: 0,
    segment: 'seg_1',
    smtpUrl: 'smtps://mail.example',
    webhookUrl: 'https://chat.example/hook',
    webhookSecret: 'whsec_c2VjcmV0',
    shutdownMs: 60_000,
    mailboxPort: 2525,
    mailboxDirectory: 'post',
    redisUrl: 'rediss://cache.example',
    limitPerClient: 20,
    limitPerRecipient: 5,
  });
});

test.each(['', '  '])('takes %j as unset', (blank) => {
  const env = Object.fromEntries(Object.keys(everything).map((name) => [name, blank]));
  expect(readSettings(env)).toEqual(readSettings({}));
});

test.each([
  ['PORT', 'http', 'PORT must be a whole number from 0 to 65535, not "http".'],
  ['PORT', '65536', 'PORT must be a whole number from 0 to 65535, not "65536".'],
  ['MAILBOX_PORT', '90.5', 'MAILBOX_PORT must be a whole number from 0 to 65535, not "90.5".'],
  ['TRUST_PROXY', 'true', 'TRUST_PROXY must be a whole number from 0 to 10, not "true".'],
  ['USE_MAILBOX', 'yes', 'USE_MAILBOX must be 1 or 0, not "yes".'],
  [
    'RATE_LIMIT_PER_CLIENT',
    '0',
    'RATE_LIMIT_PER_CLIENT must be a whole number from 1 to 1000000, not "0".',
  ],
  [
    'REDIS_URL',
    'user:secret@cache.example',
    'REDIS_URL must be an address that starts with redis:// or rediss://.',
  ],
  [
    'EMAIL_API_KEY',
    'Bearer re_secret',
    'EMAIL_API_KEY holds a space or a character that no key has. Copy it again.',
  ],
])('refuses %s=%s in one line', (name, value, message) => {
  expect(() => readSettings({ [name]: value })).toThrow(new Failure(message));
});
