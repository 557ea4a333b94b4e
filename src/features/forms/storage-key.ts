import type { FormCopy } from './copy';

/** Each form on each page has its own, so that sending one never replaces or clears another. */
export const storageKey = (what: string, { name, page }: FormCopy): string =>
  name ? `${what} ${name} ${page}` : what;
