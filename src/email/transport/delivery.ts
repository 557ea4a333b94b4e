import { callProvider, type Provider } from '../client';
import type { SendFailure } from '../failure';
import { failureOf } from './provider';

export type DeliveryReport =
  | { status: 'delivered' }
  | { status: 'unknowable' | 'undelivered'; cause: string }
  | { status: 'pending'; failure?: SendFailure };

const arrived = ['delivered', 'opened', 'clicked', 'complained'];
const lost = ['bounced', 'suppressed', 'failed', 'canceled'];

/** One `GET /emails/{id}`. */
export async function lookUpDelivery(
  provider: Provider,
  emailId: string,
  signal: AbortSignal,
): Promise<DeliveryReport> {
  const call = { method: 'GET', path: `/emails/${encodeURIComponent(emailId)}` } as const;
  const result = await callProvider(provider, { ...call, expects: ['last_event'] }, { signal });
  if (result.error) {
    if (result.error.name === 'restricted_api_key') {
      return { status: 'unknowable', cause: 'this key may only send' };
    }
    // A gateway in front of the provider may pass on nothing but the sending.
    if ([200, 404, 405, 501].includes(result.status ?? 0)) {
      return { status: 'unknowable', cause: 'the provider gives no report' };
    }
    return { status: 'pending', failure: failureOf(result) };
  }

  const event = result.data.last_event;
  if (arrived.includes(event)) return { status: 'delivered' };
  if (lost.includes(event)) return { status: 'undelivered', cause: event };
  const delayed = { cause: 'delivery is delayed', nature: 'lasting' } as const;
  return { status: 'pending', failure: event === 'delivery_delayed' ? delayed : undefined };
}
