import { createContext, useContext, type ComponentType } from 'react';

type Box = ComponentType<{ className?: string }>;

/** Lets a feature render a strip in the footer, because the layout may not import features. */
export const FooterSlot = createContext<Box | undefined>(undefined);

export function useFooterSlot(): Box {
  const Box = useContext(FooterSlot);
  if (!Box) throw new Error('A page was drawn with nothing in its FooterSlot.');
  return Box;
}
