import { useSyncExternalStore } from 'react';
import { firmDay } from './calendar';

function everyMinute(look: () => void): () => void {
  const timer = setInterval(look, 60_000);
  return () => clearInterval(timer);
}

/** Empty in the built HTML and while it hydrates, so that the two agree. Then the real day. */
export const useToday = (): string => useSyncExternalStore(everyMinute, firmDay, () => '');
