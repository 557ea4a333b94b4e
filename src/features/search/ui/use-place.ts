import { useEffect, type RefObject } from 'react';
import { linksIn } from './use-keys';
import type { Outcome } from './use-results';
import { remember, remembered } from './visit';

/** Results arrive after the browser has tried to restore the scroll, so Back needs this help. */
export function usePlace(list: RefObject<HTMLOListElement>, outcome?: Outcome): void {
  useEffect(() => {
    if (!outcome?.found) return;
    const { query, limit } = outcome;
    const left = remembered();
    if (left?.query === query && left.place) {
      linksIn(list.current)[left.place.link]?.focus({ preventScroll: true });
      scrollTo(0, left.place.top);
    }
    remember({ query, limit });

    function onClick({ target }: MouseEvent): void {
      const anchor = (target as Element).closest('a');
      if (!anchor) return;
      const link = linksIn(list.current).indexOf(anchor);
      remember({ query, limit, place: { top: scrollY, link } });
    }
    addEventListener('click', onClick);
    return () => {
      removeEventListener('click', onClick);
      // The page stayed, as when a link opens in a new tab, so the place must not be used.
      remember({ query, limit });
    };
  }, [list, outcome]);
}
