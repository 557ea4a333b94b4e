import { useEffect, useState } from 'react';
import { pageSize, type Found } from '../found';
import { loadSearcher } from './load-searcher';
import { remembered } from './visit';

/** The answer to one query. Without `found`, the search failed. */
export interface Outcome {
  query: string;
  limit: number;
  found?: Found;
}

interface Results {
  /** It stays in view until the next one arrives. */
  outcome?: Outcome;
  busy: boolean;
  showMore(): void;
  retry(): void;
}

const typingPause = 120;

export function useResults(query: string, language: string): Results {
  const [outcome, setOutcome] = useState<Outcome>();
  const [longer, setLonger] = useState<Outcome>();
  const answered = outcome?.query === query ? outcome.limit : 0;
  const limit = longer?.query === query ? longer.limit : pageSize;
  const busy = query !== '' && answered < limit;
  if (!query && outcome) setOutcome(undefined);

  useEffect(() => setLonger(remembered() ?? undefined), []);

  useEffect(() => {
    if (!busy) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const found = await loadSearcher(language)
        .then((search) => search(query, limit))
        .catch(() => undefined);
      if (wanted) setOutcome({ query, limit, found });
    }, typingPause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [busy, query, limit, language]);

  return {
    outcome,
    busy,
    showMore: () => setLonger({ query, limit: answered + pageSize }),
    retry: () => setOutcome(undefined),
  };
}
