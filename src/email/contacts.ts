import { callProvider, type EmailResult, type PostOptions, type Provider } from './client';

export interface ContactChange {
  id?: string;
  email?: string;
  unsubscribed: boolean;
}

/** One `POST /contacts`. */
export function createContact(
  provider: Provider,
  email: string,
  options?: PostOptions,
): Promise<EmailResult> {
  const body = { email, unsubscribed: false };
  return callProvider(
    provider,
    { method: 'POST', path: '/contacts', body, expects: ['id'] },
    options,
  );
}

/** One `PATCH /contacts/{id or email}`. */
export async function updateContact(
  provider: Provider,
  { id, email, ...body }: ContactChange,
  options?: PostOptions,
): Promise<EmailResult> {
  const contact = id || email;
  if (!contact) {
    const error = { name: 'missing_required_field', message: 'Missing `id` or `email` field.' };
    return { data: null, error };
  }
  const path = `/contacts/${encodeURIComponent(contact)}`;
  return callProvider(provider, { method: 'PATCH', path, body, expects: ['id'] }, options);
}

/** One `POST /contacts/{id or email}/segments/{id}`. Its reply may have no id. */
export function addToSegment(
  provider: Provider,
  contact: string,
  segment: string,
  options?: PostOptions,
): Promise<EmailResult<object>> {
  const path = `/contacts/${encodeURIComponent(contact)}/segments/${encodeURIComponent(segment)}`;
  return callProvider(provider, { method: 'POST', path, body: {}, expects: [] }, options);
}
