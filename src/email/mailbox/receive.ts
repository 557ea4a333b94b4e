import { isDeepStrictEqual } from 'node:util';
import { misbehaviours, type Connection, type Faults } from './faults';
import type { Store } from './store';
import { checkHeaders, parsePayload, payloadSchema, refusal, type Payload } from './validate';

interface Incoming {
  request: Request;
  body: unknown;
  connection: Connection;
}

const keyLifetime = 24 * 60 * 60 * 1000;

/** The provider's `POST /emails`. */
export async function receive(
  { request, body, connection }: Incoming,
  store: Store,
  faults: Faults,
): Promise<Response> {
  const payload = checkHeaders(request.headers) ?? parsePayload(body);
  if ('status' in payload) return payload;

  const key = request.headers.get('Idempotency-Key') ?? undefined;
  const fault = faults.take(key ?? JSON.stringify(payload));
  if (!fault) return keepOnce(payload, key, store);

  if (fault.accept ?? fault.kind === 'drop') keepOnce(payload, key, store);
  return misbehaviours[fault.kind](request, connection);
}

function keepOnce(payload: Payload, key: string | undefined, store: Store): Response {
  const earlier = store
    .list()
    .find(
      ({ idempotencyKey, receivedAt }) =>
        key && idempotencyKey === key && Date.now() - Date.parse(receivedAt) < keyLifetime,
    );

  if (earlier && !isDeepStrictEqual(payloadSchema.parse(earlier), payload)) {
    return refusal(409, 'invalid_idempotent_request', 'This key was used with another payload.');
  }
  return Response.json({ id: (earlier ?? store.add(payload, key)).id });
}
