import { isData } from '../../../lib/records';
import { recall, remember } from '../../../lib/tab-storage';

function keep({ target }: Event): void {
  const { form, name, type, checked, value } = target as HTMLInputElement;
  const key = form?.dataset.keptAs;
  if (!key) return;
  const kept = recall(key);
  remember(key, {
    ...(isData(kept) && kept),
    [name]: type === 'checkbox' && !checked ? '' : value,
  });
}

// The server's answer to a plain post holds the text from then on.
function forget({ target }: Event): void {
  const key = (target as HTMLFormElement).dataset.keptAs;
  if (key) remember(key, null);
}

/** Saves what is typed in a form until React runs, when KeepText takes over. */
export function keepEarlyText(): void {
  const untilHydrated = new AbortController();
  addEventListener('input', keep, { signal: untilHydrated.signal });
  addEventListener('submit', forget, { signal: untilHydrated.signal });
  addEventListener('hydrated', () => untilHydrated.abort());
}
