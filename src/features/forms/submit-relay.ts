import { proofField, takeProof } from '../../lib/proof-of-work';
import type { LiveFormData } from './compose-section';
import type { FieldErrors, FormValues, Submission } from './rules';
import { forgetTabToken, tabToken } from './tab-token';

export type SubmitEnquiry = (values: FormValues, data: LiveFormData) => Promise<Submission>;

interface RelayAnswer {
  data: { reference: string; download?: string } | null;
  error: { name: string; fields?: FieldErrors; kept?: string } | null;
}

// The relay gives up on the provider after 8 s. This covers a relay that never answers.
const answerTimeoutMs = 9500;

/** Posts the enquiry to the site's own server, which holds the provider's key. */
export const submitEnquiry: SubmitEnquiry = async (values, { form }) => {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), answerTimeoutMs);
  try {
    const response = await fetch(form.endpoint, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({
        ...values,
        page: form.page,
        tab: tabToken(form),
        [proofField]: await takeProof(),
      }),
      signal: request.signal,
    });
    const { data, error } = (await response.json()) as RelayAnswer;
    if (response.ok && data?.reference) {
      forgetTabToken(form);
      return { status: 'sent', reference: data.reference, download: data.download };
    }
    if (error?.name === 'closed') return { status: 'closed' };
    if (error?.fields) return { status: 'invalid', fields: error.fields };
    const retryAfterSeconds = Number(response.headers.get('Retry-After')) || undefined;
    return { status: 'failed', retryAfterSeconds, kept: error?.kept };
  } catch {
    return { status: 'failed' };
  } finally {
    clearTimeout(timer);
  }
};
