import { randomToken } from '../../lib/proof-of-work';
import { recallText, remember } from '../../lib/tab-storage';

// Where the tab's storage is blocked, the token lasts as long as the page.
let inMemory: string | undefined;

/** The same for every attempt at one enquiry, so that a retry replaces the one before. */
export function tabToken(): string {
  const token = recallText('tab') ?? inMemory ?? randomToken();
  inMemory = remember('tab', token) ? undefined : token;
  return token;
}

export function forgetTabToken(): void {
  inMemory = undefined;
  remember('tab', null);
}
