import { createContext, useContext } from 'react';
import type { Chrome, PageView } from '../../content/compose/view';

/** Provides the page's labels and icons to its components. */
export const PageContext = createContext<Pick<PageView, 'chrome' | 'icons'> | undefined>(undefined);

/** The labels and contact details that every page carries. */
export function useChrome(): Chrome {
  const page = useContext(PageContext);
  if (!page) throw new Error('A section was drawn outside <Layout>.');
  return page.chrome;
}
