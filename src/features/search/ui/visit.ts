/** What the page's entry in the history holds, for a visitor who comes back to it. */
interface Visit {
  query: string;
  limit: number;
  /** The scroll, and the index of the result that was opened. */
  place?: { top: number; link: number };
}

export const remembered = (): Visit | null => history.state as Visit | null;

export function remember(visit: Visit | null, address?: string): void {
  try {
    history.replaceState(visit, '', address);
  } catch {
    // Safari throws after many quick history changes. The search still works.
  }
}
