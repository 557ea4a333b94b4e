import { useEffect, useState, type RefObject } from 'react';
import { remember, remembered } from './visit';

const inAddress = (): string => new URLSearchParams(location.search).get('q') ?? '';

function putInAddress(query: string): void {
  const search = query ? `?${new URLSearchParams({ q: query })}` : '';
  remember(remembered(), location.pathname + search);
}

/** Keeps the field, the URL and the query in sync. */
export function useQuery(
  field: RefObject<HTMLInputElement>,
): [query: string, change: (typed: string) => void] {
  const [query, setQuery] = useState('');

  useEffect(() => {
    const input = field.current;
    if (!input) return;
    // What was typed before the scripts arrived is newer than the address.
    if (input.value) putInAddress(input.value.trim());
    else input.value = inAddress();
    setQuery(input.value.trim());
  }, [field]);

  function change(typed: string): void {
    setQuery(typed.trim());
    putInAddress(typed.trim());
  }
  return [query, change];
}
