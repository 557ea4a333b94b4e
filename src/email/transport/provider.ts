import { causeOf, postEmail, type Email, type EmailResult, type Provider } from '../client';
import type { SendFailure } from '../failure';

const longestPauseMs = 60_000;

export function failureOf(result: EmailResult<object>): SendFailure | undefined {
  if (!result.error) return undefined;
  const { status, error, retryAfterSeconds = 1 } = result;
  const cause = causeOf(result);

  if (status === undefined) return { cause, nature: 'passing', isUncertain: true };
  if (status >= 500) return { cause, nature: 'passing' };
  if (error.name === 'concurrent_idempotent_requests') {
    return { cause, nature: 'busy', isUncertain: true };
  }
  if (status === 429 && !error.name.endsWith('quota_exceeded')) {
    return { cause, nature: 'busy', pauseMs: Math.min(retryAfterSeconds * 1000, longestPauseMs) };
  }
  return { cause, nature: status === 400 || status === 422 ? 'refused' : 'lasting' };
}

/** With no failure, the email was accepted. With an id, its delivery can be looked up. */
export interface Sent {
  failure?: SendFailure;
  emailId?: string;
}

export async function sendByProvider(
  provider: Provider,
  email: Email,
  idempotencyKey: string,
  signal: AbortSignal,
): Promise<Sent> {
  const result = await postEmail(provider, email, { idempotencyKey, signal });
  // The key has been used, so the email went, though in other words or another language.
  if (result.error?.name === 'invalid_idempotent_request') return {};
  return { failure: failureOf(result), emailId: result.data?.id };
}
