import type { Provider } from '../../../email/client';
import { addToSegment, createContact, updateContact } from '../../../email/contacts';
import type { Call } from '../../../email/failure';
import { failureOf } from '../../../email/transport/provider';

/**
 * The calls that leave an address subscribed, whether it is new, subscribed or once unsubscribed.
 * The provider does not document what creating a known contact does, so an update always follows.
 */
export function enrolmentCalls(email: string, provider: Provider, segment?: string): Call[] {
  let id: string | undefined;
  const create: Call = async (signal) => {
    const created = await createContact(provider, email, { signal });
    id = created.data?.id;
    const mayBeKnown = created.error && (created.status === 409 || created.status === 422);
    return mayBeKnown ? undefined : failureOf(created);
  };
  const update: Call = (signal) =>
    updateContact(provider, { id, email, unsubscribed: false }, { signal }).then(failureOf);
  const join =
    (to: string): Call =>
    (signal) =>
      addToSegment(provider, id ?? email, to, { signal }).then(failureOf);

  return [create, update, ...(segment ? [join(segment)] : [])];
}
