import { isPlausible } from '../../lib/plausible';
import type { PageView } from './view';

/**
 * For a page with a private query string. The bundled counter omits queries. Any other would leak
 * it, as this page's address or the next page's referrer, so remove it and trim the referrer.
 */
export function withPrivateAddress<Page extends PageView>(page: Page): Page {
  const { counter, meta } = page.head;
  if (!counter || isPlausible(counter.src)) return page;
  const referrer = { name: 'referrer', content: 'strict-origin' };
  return { ...page, head: { ...page.head, counter: undefined, meta: [...meta, referrer] } };
}
