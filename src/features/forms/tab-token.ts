import { randomToken } from '../../lib/proof-of-work';
import { recallText, remember } from '../../lib/tab-storage';
import type { FormCopy } from './copy';
import { storageKey } from './storage-key';

// Where the tab's storage is blocked, a token lasts as long as the page.
const inMemory = new Map<string, string>();

/** The same for every attempt at one enquiry, so that a retry replaces the one before. */
export function tabToken(form: FormCopy): string {
  const key = storageKey('tab', form);
  const token = recallText(key) ?? inMemory.get(key) ?? randomToken();
  if (remember(key, token)) inMemory.delete(key);
  else inMemory.set(key, token);
  return token;
}

export function forgetTabToken(form: FormCopy): void {
  const key = storageKey('tab', form);
  inMemory.delete(key);
  remember(key, null);
}
