// What one tab remembers from page to page. Where storage is blocked or full, it remembers nothing.

/** Null removes the key. */
export function remember(key: string, value: unknown): boolean {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** An older release may have stored the value, so its shape is not certain. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** Stores nothing until the visitor enters something. After that, an empty record means "cleared". */
export function rememberEntered(key: string, values: object): void {
  if (Object.keys(values).length > 0 || recall(key)) remember(key, values);
}

export function recallText(key: string): string | undefined {
  const value = recall(key);
  return typeof value === 'string' ? value : undefined;
}

export const arrivedBy = (): NavigationTimingType | undefined =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]?.type;

/** Storage may have changed while a page was in the browser's back/forward cache. */
export function onReturn(callback: () => void): () => void {
  const listener = ({ persisted }: PageTransitionEvent): void => void (persisted && callback());
  addEventListener('pageshow', listener);
  return () => removeEventListener('pageshow', listener);
}
