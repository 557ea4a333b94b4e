import { startTransition, useEffect, useState, type ComponentType } from 'react';
import { hydrateRoot } from 'react-dom/client';
import type { PageView } from '../../content/compose/view';
import { PageContext } from '../ui/chrome';

/** What the script of an interactive kind exports. */
export interface Interactive<FeatureData> {
  Main: ComponentType<{ page: PageView<FeatureData> }>;
  /** Resolves once hydration has finished. */
  hydrate: (main: HTMLElement, page: PageView<FeatureData>) => Promise<void>;
}

/** Calls back one render after the first, when what the first effects restored is on the page. */
function Settled({ onSettled }: { onSettled: () => void }): null {
  const [isMounted, setMounted] = useState(false);
  useEffect(() => (isMounted ? onSettled() : setMounted(true)), [isMounted, onSettled]);
  return null;
}

/** Hydrates only <main>. The site's script handles the header and the footer. */
export const hydrating = <FeatureData,>(
  Main: Interactive<FeatureData>['Main'],
): Interactive<FeatureData> => ({
  Main,
  hydrate: (main, page) =>
    new Promise((resolve) => {
      const root = (
        <PageContext.Provider value={page}>
          <Main page={page} />
          <Settled onSettled={resolve} />
        </PageContext.Provider>
      );
      // As a transition, hydration runs in slices of a few milliseconds and never holds up a tap.
      startTransition(() => void hydrateRoot(main, root));
    }),
});
