import { Webhook } from 'standardwebhooks';
import { defaultCallsPerSecond } from '../email/client';
import { readAddress, readSwitch, readText, type Environment } from '../lib/environment';
import { Failure } from '../lib/failure';

/** What the server reads when it starts. docs/operators/settings.md describes each. */
export interface Settings {
  host: string;
  port: number;
  trustProxy: number;
  serverless: boolean;
  /** A deploy on Netlify that is not production's. */
  preview?: boolean;
  emailApiKey: string | undefined;
  emailApiUrl: string | undefined;
  callsPerSecond: number;
  dailyLimit: number;
  dataDirectory: string | undefined;
  segment: string | undefined;
  smtpUrl: string | undefined;
  webhookUrl: string | undefined;
  webhookSecret: string | undefined;
  shutdownMs: number;
  useMailbox: boolean;
  mailboxPort: number;
  mailboxDirectory: string;
  redisUrl: string | undefined;
  limitPerClient: number | undefined;
  limitPerRecipient: number | undefined;
}

const serverlessMarkers = ['NETLIFY', 'VERCEL', 'AWS_LAMBDA_FUNCTION_NAME', 'K_SERVICE'];

function readNumber(env: Environment, name: string, min: number, max: number): number | undefined {
  const value = readText(env, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw new Failure(
    `${name} must be a whole number from ${min} to ${max}, not ${JSON.stringify(value)}.`,
  );
}

function readKey(env: Environment, name: string): string | undefined {
  const value = readText(env, name);
  // fetch would refuse such a header, and quote the key in its error.
  if (value === undefined || /^[!-~]+$/.test(value)) return value;
  throw new Failure(`${name} holds a space or a character that no key has. Copy it again.`);
}

function readWebhookUrl(env: Environment, name: string): string | undefined {
  const value = readAddress(env, name, ['https', 'http']);
  // fetch would refuse every post to it.
  if (value === undefined || !(new URL(value).username || new URL(value).password)) return value;
  throw new Failure(`${name} cannot hold a name or password. Use ENQUIRY_WEBHOOK_SECRET.`);
}

function readWebhookSecret(env: Environment, name: string): string | undefined {
  const value = readText(env, name);
  try {
    if (value) new Webhook(value);
    return value;
  } catch {
    throw new Failure(
      `${name} must be whsec_ and then base64. Make one with: echo whsec_$(openssl rand -base64 32)`,
    );
  }
}

export function readSettings(env: Environment): Settings {
  return {
    host: readText(env, 'HOST') ?? '127.0.0.1',
    port: readNumber(env, 'PORT', 0, 65_535) ?? 9000,
    trustProxy: readNumber(env, 'TRUST_PROXY', 0, 10) ?? 0,
    serverless: serverlessMarkers.some((name) => readText(env, name)),
    emailApiKey: readKey(env, 'EMAIL_API_KEY'),
    emailApiUrl: readAddress(env, 'EMAIL_API_URL', ['https', 'http']),
    callsPerSecond: readNumber(env, 'EMAIL_RATE_LIMIT', 1, 1000) ?? defaultCallsPerSecond,
    dailyLimit: readNumber(env, 'EMAIL_DAILY_LIMIT', 0, 100_000_000) ?? 100,
    // systemd lists each StateDirectory=, with colons between.
    dataDirectory: readText(env, 'DATA_DIR') ?? readText(env, 'STATE_DIRECTORY')?.split(':')[0],
    segment: readKey(env, 'NEWSLETTER_SEGMENT_ID'),
    smtpUrl: readAddress(env, 'SMTP_URL', ['smtp', 'smtps']),
    webhookUrl: readWebhookUrl(env, 'ENQUIRY_WEBHOOK_URL'),
    webhookSecret: readWebhookSecret(env, 'ENQUIRY_WEBHOOK_SECRET'),
    // Shorter than the 30 s after which most hosts kill.
    shutdownMs: (readNumber(env, 'SHUTDOWN_SECONDS', 1, 3600) ?? 15) * 1000,
    useMailbox: readSwitch(env, 'USE_MAILBOX'),
    mailboxPort: readNumber(env, 'MAILBOX_PORT', 0, 65_535) ?? 9025,
    mailboxDirectory: readText(env, 'MAILBOX_DIR') ?? '.mailbox',
    redisUrl: readAddress(env, 'REDIS_URL', ['redis', 'rediss']),
    limitPerClient: readNumber(env, 'RATE_LIMIT_PER_CLIENT', 1, 1_000_000),
    limitPerRecipient: readNumber(env, 'RATE_LIMIT_PER_RECIPIENT', 1, 1_000_000),
  };
}
