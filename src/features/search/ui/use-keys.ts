import { useEffect, useState, type RefObject } from 'react';

interface Parts {
  field: RefObject<HTMLInputElement>;
  list: RefObject<HTMLOListElement>;
  busy: boolean;
  clear(): void;
}

export const linksIn = (list: HTMLElement | null): HTMLElement[] => [
  ...(list?.querySelectorAll('a') ?? []),
];

/**
 * The arrows move the real focus, so Enter and screen readers work as on any link. The function
 * returned focuses a result once the search under way has ended.
 */
export function useKeys({ field, list, busy, clear }: Parts): (index?: number) => void {
  const [awaited, setAwaited] = useState<number>();

  useEffect(() => {
    if (busy || awaited === undefined) return;
    linksIn(list.current)[awaited]?.focus();
    setAwaited(undefined);
  }, [awaited, busy, list]);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, target, isComposing, altKey, ctrlKey, metaKey, shiftKey } = event;
      const stops = [field.current, ...linksIn(list.current)];
      const at = stops.indexOf(target as HTMLElement);
      if (at < 0 || isComposing || altKey || ctrlKey || metaKey || shiftKey) return;

      if (key === 'ArrowDown' && at === 0) setAwaited(0);
      else if (key === 'ArrowDown') stops[at + 1]?.focus();
      else if (key === 'ArrowUp' && at > 0) stops[at - 1]?.focus();
      else if (key === 'Escape' && at > 0) field.current?.focus();
      else if (key === 'Escape') clear();
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return setAwaited;
}
