import { useState } from 'react';
import { useTakeover } from '../../../design/ui/use-takeover';
import { isData } from '../../../lib/records';
import { onReturn } from '../../../lib/tab-storage';
import { fromFragment, isIncidentLink, toFragment } from '../link';
import type { IncidentRecord } from '../record';
import { IncidentStore } from '../store';

interface State {
  records: IncidentRecord[];
  /** The one that is open. */
  record?: IncidentRecord;
  /** The one that it is a copy of, until the visitor says whether they are the same. */
  original?: IncidentRecord;
  /** Counts the times that a visit or a link has opened an incident. */
  arrivals: number;
  isDamaged?: boolean;
  isKept: boolean;
}

export interface Incidents extends State {
  /** Saves the record and opens it. */
  save(record: IncidentRecord): void;
  /** With no id, an empty form. */
  open(id?: string): void;
  forget(id: string): void;
}

/** The incident id stored in this history entry. A link that was just followed has none. */
function marked(): string | undefined {
  const state: unknown = history.state;
  return isData(state) && typeof state.incident === 'string' ? state.incident : undefined;
}

function mark(incident: string, fragment: string): void {
  try {
    history.replaceState({ incident }, '', location.pathname + location.search + fragment);
  } catch {
    // Safari throws after a hundred quick history changes. The incident is still in storage.
  }
}

const fragmentOf = (record?: IncidentRecord): string => (record ? toFragment(record) : '');

/** Ties a store to this tab's address and events. */
function connect(
  setState: (change: (before: State) => State) => void,
): Omit<Incidents, keyof State> & { start(typed?: IncidentRecord): () => void } {
  const store = new IncidentStore(() => localStorage);
  let openId = '';

  function show(more: (before: State) => Partial<State> = () => ({})): void {
    const record = store.get(openId);
    const original = store.get(record?.copyOf);
    const shown = { records: store.all(), record, original, isKept: store.isKept };
    setState((before) => ({ ...before, ...shown, ...more(before) }));
  }

  function open(id = '', fragment = fragmentOf(store.get(id))): void {
    store.last = openId = id;
    mark(id, fragment);
    show(() => ({ isDamaged: false }));
  }

  function arrive(typedId?: string): void {
    store.sync();
    if (isIncidentLink(location.hash)) {
      const linked = fromFragment(location.hash);
      if (!linked) {
        openId = '';
        return show(() => ({ isDamaged: true }));
      }
      if (marked() === undefined || !store.isForgotten(linked.id)) store.receive(linked);
      open(linked.id);
    } else {
      // Keep an ordinary anchor in the URL, so that the page stays scrolled to it.
      open(typedId ?? marked() ?? store.last, location.hash || undefined);
    }
    // An arrival moves the focus, which must stay with someone who is typing.
    if (!typedId && isIncidentLink(location.hash))
      show(({ arrivals }) => ({ arrivals: arrivals + 1 }));
  }

  function refresh(): void {
    store.sync();
    if (openId && isIncidentLink(location.hash)) mark(openId, fragmentOf(store.get(openId)));
    show();
  }

  function follow(): void {
    if (isIncidentLink(location.hash)) arrive();
    else mark(openId, location.hash);
  }

  return {
    open: (id) => open(id),
    save(record) {
      store.save(record);
      open(record.id);
    },
    forget(id) {
      store.forget(id);
      if (id === openId) open();
      else show();
    },
    start(typed) {
      if (typed) store.save(typed);
      arrive(typed?.id);
      addEventListener('hashchange', follow);
      addEventListener('storage', refresh);
      const stop = onReturn(refresh);
      return () => {
        removeEventListener('hashchange', follow);
        removeEventListener('storage', refresh);
        stop();
      };
    },
  };
}

/**
 * This browser's incidents. The open one is also in the address's fragment, which no server is
 * sent. `typedEarly` gives whatever was entered before the scripts arrived.
 */
export function useIncidents(typedEarly: () => IncidentRecord | undefined): Incidents {
  const [state, setState] = useState<State>({ records: [], arrivals: 0, isKept: true });
  const [{ start, ...actions }] = useState(() => connect(setState));
  useTakeover(() => start(typedEarly()), [start, typedEarly]);
  return { ...state, ...actions };
}
