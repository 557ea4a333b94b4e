import { deliverableAddress } from '../../../lib/email-address';
import { prepareProof, proofField, takeProof } from '../../../lib/proof-of-work';
import { addressField } from '../fields';

type Answer = 'invalid' | 'sending' | 'sent' | 'repeated' | 'closed' | 'limited' | 'failed';

interface Reply {
  data?: { repeated?: true };
  error?: { name: string };
}

async function askForLink(endpoint: string, values: object): Promise<Answer> {
  try {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      // The server gives up on the provider after 8 s. This covers a server that never answers.
      signal: AbortSignal.timeout(9500),
      body: JSON.stringify({ ...values, [proofField]: await takeProof() }),
    });
    if (response.status === 429) return 'limited';
    // A 200 alone proves nothing: a static host may answer any address with a page.
    const { data, error } = (await response.json()) as Reply;
    if (data) return data.repeated ? 'repeated' : 'sent';
    return error?.name === 'closed' ? 'closed' : 'failed';
  } catch {
    return 'failed';
  }
}

async function subscribe(form: HTMLFormElement): Promise<void> {
  const field = form.elements.namedItem(addressField) as HTMLInputElement;
  const line = form.querySelector('p');
  if (!line || line.dataset.answer === 'sending') return;
  const say = (answer: Answer | ''): void => {
    field.setAttribute('aria-invalid', String(answer === 'invalid'));
    line.dataset.answer = answer;
    line.textContent = line.getAttribute(`data-${answer}`);
  };
  field.oninput = () =>
    line.dataset.answer === 'invalid' && deliverableAddress(field.value) && say('');
  if (!deliverableAddress(field.value)) return say('invalid');
  say('sending');
  say(await askForLink(form.action, Object.fromEntries(new FormData(form))));
}

/** Submits the footer's form with fetch and shows the result there, without leaving the page. */
export function subscribeInPlace(): void {
  document.addEventListener('focusin', ({ target }) => {
    if ((target as HTMLInputElement).name === addressField) void prepareProof();
  });
  document.addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.matches('[aria-labelledby=newsletter]')) return;
    event.preventDefault();
    void subscribe(form);
  });
}
