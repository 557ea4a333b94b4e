import { isPlausible } from '../../lib/plausible';
import type { PageView } from './view';

/**
 * For a page whose query is private. The bundled counter leaves that out, but any other would
 * report it: here as the address, and on the next page as the referrer.
 */
export function withPrivateAddress<Page extends PageView>(page: Page): Page {
  const { counter, meta } = page.head;
  if (!counter || isPlausible(counter.src)) return page;
  const referrer = { name: 'referrer', content: 'strict-origin' };
  return { ...page, head: { ...page.head, counter: undefined, meta: [...meta, referrer] } };
}
