import type { ReactElement, ReactNode } from 'react';
import type { PageView } from '../../content/compose/view';
import { ChromeContext } from '../ui/chrome';
import { IconSet } from '../ui/Icon';

/** Provides the page's labels and icons to its components. */
export function PageContext({
  page,
  children,
}: {
  page: PageView;
  children: ReactNode;
}): ReactElement {
  return (
    <ChromeContext.Provider value={page.chrome}>
      <IconSet.Provider value={page.icons}>{children}</IconSet.Provider>
    </ChromeContext.Provider>
  );
}
