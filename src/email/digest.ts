import { sha256 } from './sha256';

/** A name for a value that is the same on every machine and says nothing of what it holds. */
export function digest(value: unknown): string {
  return sha256(JSON.stringify(value));
}
