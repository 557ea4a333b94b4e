import { firstStorageKey } from './first-format';
import { fromFragment } from './link';
import { readRecord } from './read-record';
import { merge, type IncidentRecord } from './record';

const prefix = 'incident:';
const lastKey = 'last-incident';

type Shelf = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** One tab's incidents. Each has its own key in localStorage, which all tabs share. */
export class IncidentStore {
  /** False while storage is blocked or full. Incidents then last only until the page closes. */
  isKept = true;
  private readonly held = new Map<string, IncidentRecord>();

  /** Takes a function, because even reading `localStorage` throws when it is blocked. */
  constructor(private readonly shelf: () => Shelf) {}

  /** The newest first. */
  all(): IncidentRecord[] {
    return [...this.held.values()].sort((a, b) => (a.id < b.id ? 1 : -1));
  }

  get(id = ''): IncidentRecord | undefined {
    return this.held.get(id);
  }

  /** The id of the incident that a new visit opens. */
  get last(): string {
    return this.read(lastKey) ?? '';
  }

  set last(id: string) {
    this.attempt((shelf) => shelf.setItem(lastKey, id));
  }

  /** Merges in changes from other tabs. */
  sync(): void {
    const first = fromFragment(this.read(firstStorageKey) ?? '');
    if (first) {
      this.receive(first);
      this.last = first.id;
      if (this.isKept) this.attempt((shelf) => shelf.removeItem(firstStorageKey));
    }

    const keys = this.attempt((shelf) =>
      Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? ''),
    );
    for (const key of keys?.filter((each) => each.startsWith(prefix)) ?? []) {
      const id = key.slice(prefix.length);
      if (this.isForgotten(id)) this.held.delete(id);
      const stored = this.stored(id);
      if (!stored) continue;
      const merged = merge(stored, this.get(id));
      this.held.set(id, merged);
      // Two tabs that write in the same instant overwrite each other. The loser writes again.
      if (JSON.stringify(merged) !== JSON.stringify(merge(stored))) this.save(merged);
    }
  }

  /** Saves an edit, merged with whatever another tab has stored meanwhile. */
  save(record: IncidentRecord): void {
    const merged = merge(record, this.stored(record.id));
    this.held.set(record.id, merged);
    this.isKept = Boolean(
      this.attempt((shelf) => {
        shelf.setItem(prefix + record.id, JSON.stringify(merged));
        return true;
      }),
    );
  }

  /** Adds a link's entries to those of the same incident. */
  receive(linked: IncidentRecord): void {
    this.save(merge(this.get(linked.id) ?? this.stored(linked.id) ?? linked, linked));
  }

  /** Leaves an empty value under its id, so that Back cannot restore it from the URL. */
  forget(id: string): void {
    this.held.delete(id);
    this.attempt((shelf) => shelf.setItem(prefix + id, ''));
  }

  isForgotten(id: string): boolean {
    return this.read(prefix + id) === '';
  }

  private stored(id: string): IncidentRecord | undefined {
    return readRecord(this.read(prefix + id) ?? '');
  }

  private read(key: string): string | null | undefined {
    return this.attempt((shelf) => shelf.getItem(key));
  }

  private attempt<Result>(action: (shelf: Shelf) => Result): Result | undefined {
    try {
      return action(this.shelf());
    } catch {
      return undefined;
    }
  }
}
