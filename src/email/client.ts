export interface Provider {
  url: string;
  key: string;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

/** As it goes on the wire. */
export interface Email {
  from: string;
  to: string[];
  reply_to: string;
  subject: string;
  html: string;
  text: string;
}

/** Names change over time, so any is accepted. */
export interface ProviderError {
  name: string;
  message: string;
  statusCode?: number;
}

export interface EmailFailure {
  data: null;
  error: ProviderError;
  /** The HTTP status, unless no whole reply arrived. */
  status?: number;
  retryAfterSeconds?: number;
}

export type EmailResult<Data = { id: string }> = { data: Data; error: null } | EmailFailure;

type Reply = Record<string, unknown>;

interface ProviderCall<Field> {
  method: 'GET' | 'POST' | 'PATCH';
  path: string;
  body?: object;
  /** A 200 without these is a proxy's page, and no proof that anything was done. */
  expects: Field[];
}

export interface PostOptions {
  idempotencyKey?: string;
  signal?: AbortSignal;
}

export const defaultProviderUrl = 'https://api.resend.com';
export const defaultCallsPerSecond = 2;

const unreadable: ProviderError = {
  name: 'application_error',
  message:
    'Internal server error. We are unable to process your request right now, please try again later.',
};

const unreachable: ProviderError = {
  name: 'application_error',
  message: 'Unable to fetch data. The request could not be resolved.',
};

export function postEmail(
  provider: Provider,
  email: Email,
  options?: PostOptions,
): Promise<EmailResult> {
  const call = { method: 'POST', path: '/emails', body: email } as const;
  return callProvider(provider, { ...call, expects: ['id'] }, options);
}

/** One call. Never throws and never retries. */
export async function callProvider<Field extends string>(
  provider: Provider,
  { method, path, body, expects }: ProviderCall<Field>,
  { idempotencyKey, signal }: PostOptions = {},
): Promise<EmailResult<Record<Field, string>>> {
  const { fetch = globalThis.fetch } = provider;
  try {
    const response = await fetch(`${provider.url.replace(/\/+$/, '')}${path}`, {
      method,
      headers: {
        Authorization: `Bearer ${provider.key}`,
        'Content-Type': 'application/json',
        ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
      },
      body: JSON.stringify(body),
      signal,
    });
    const reply = parseObject(await response.text());
    if (!response.ok || !reply || expects.some((field) => typeof reply[field] !== 'string')) {
      return refusalOf(response, reply);
    }
    const fields = expects.map((field) => [field, reply[field]]);
    return { data: Object.fromEntries(fields) as Record<Field, string>, error: null };
  } catch {
    return { data: null, error: unreachable };
  }
}

function refusalOf({ ok, status, headers }: Response, body: Reply = {}): EmailFailure {
  const { name = unreadable.name, message } = body;
  const isError = !ok && typeof name === 'string' && typeof message === 'string';
  return {
    data: null,
    error: isError ? { ...body, name, message } : unreadable,
    status,
    retryAfterSeconds: Number(headers.get('Retry-After')) || undefined,
  };
}

function parseObject(text: string): Reply | undefined {
  try {
    return { ...(JSON.parse(text || '{}') as object) };
  } catch {
    return undefined;
  }
}

/** Never the provider's message, which can quote an address or the key. */
export function causeOf({ status, error }: EmailFailure): string {
  if (status === undefined) return 'no answer';
  return /^[a-z_]{1,40}$/.test(error.name) ? `${status} ${error.name}` : String(status);
}
