import { postEmail, unreachable } from './client';
import type { Email, EmailFailure, EmailResult, PostOptions, Provider } from './client';
import type { Clock } from './clock';
import { digest } from './digest';

export interface DeliveryOptions extends Pick<PostOptions, 'fetch'> {
  provider: Provider;
  clock: Clock;
  /** The time on `clock` by which there must be a result. */
  deadline: number;
}

// Short enough that one hung call leaves time to try again and to send a second email.
const attemptTimeout = 3000;
const firstPause = 250;
const mostAttempts = 4;

/** Sends an email once, however often this is called for it, and retries what may pass. */
export async function deliver(email: Email, options: DeliveryOptions): Promise<EmailResult> {
  const { clock, deadline } = options;
  // The key never changes after a failure: a 500 or a time-out does not prove that nothing went.
  const idempotencyKey = digest(email);

  for (let attempt = 1; ; attempt += 1) {
    const result = await postInTime(email, idempotencyKey, options);
    if (!result.error || !isWorthRetrying(result, attempt)) return result;

    const pause = Math.max(firstPause * 2 ** (attempt - 1), (result.retryAfterSeconds ?? 0) * 1000);
    if (clock.now() + pause >= deadline) return result;
    await new Promise<void>((resume) => clock.after(pause, resume));
  }
}

function isWorthRetrying({ status, error }: EmailFailure, attempt: number): boolean {
  // The same email is on its way, so its result is worth all the time that is left.
  if (status === 409) return error.name === 'concurrent_idempotent_requests';
  if (attempt >= mostAttempts) return false;
  if (status === 429) return !error.name.endsWith('quota_exceeded');
  return status === undefined || status >= 500;
}

async function postInTime(
  email: Email,
  idempotencyKey: string,
  { provider, fetch, clock, deadline }: DeliveryOptions,
): Promise<EmailResult> {
  const timeLeft = deadline - clock.now();
  if (timeLeft <= 0) return { data: null, error: unreachable };

  const call = new AbortController();
  const cancelTimeout = clock.after(Math.min(attemptTimeout, timeLeft), () => call.abort());
  const result = await postEmail(provider, email, { idempotencyKey, fetch, signal: call.signal });
  cancelTimeout();
  return result;
}
