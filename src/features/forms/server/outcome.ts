import { requestProblems } from '../../../lib/http/handler';
import type { Failed, FieldErrors, FormValues, Sent } from '../rules';

export const problems = {
  ...requestProblems,
  method_not_allowed: { status: 405, message: 'Use POST.' },
  closed: { status: 410, message: 'This form has closed.' },
  invalid: { status: 422, message: 'Some fields are invalid.' },
  rate_limited: { status: 429, message: 'Too many enquiries. Try again later.' },
  send_failed: { status: 502, message: 'The email could not be sent. It is safe to try again.' },
} as const;

export interface Refusal {
  problem: keyof typeof problems;
  fields?: FieldErrors;
  retryAfterSeconds?: number;
  kept?: string;
}

export type Outcome = Omit<Sent, 'status'> | Refusal;

/** What the page that answers an ordinary form post shows. */
export type Reply =
  | Sent
  | { status: 'closed' }
  | { status: 'invalid'; values: FormValues; fields: FieldErrors }
  | (Failed & { values: FormValues });

export function replyOf(outcome: Outcome, values: FormValues): Reply {
  if ('reference' in outcome) return { status: 'sent', ...outcome };
  if (outcome.problem === 'closed') return { status: 'closed' };
  const { fields, retryAfterSeconds, kept } = outcome;
  if (fields) return { status: 'invalid', values, fields };
  return { status: 'failed', values, retryAfterSeconds, kept };
}
