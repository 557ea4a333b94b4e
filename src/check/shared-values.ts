import { limits } from '../content/limits';
import type { Fault } from '../content/problem';
import { sharedValuePattern, type SharedValues } from '../content/values';
import { likelyName, oneOf, quote } from '../content/wording';
import { matchesIn, type Reference } from '../engine/references';

// Looser than `sharedValuePattern`, so that `${company name}` is reported instead of published.
const attempt = /\$\{[^{}]{0,60}\}|\$\{\w{0,60}/g;

export function sharedValueFaults(reference: Reference, values: SharedValues): Fault[] {
  if (!reference.text.includes('${')) return [];
  const asCode = reference.role === 'prose' ? ' To show it as typed, put it in `backticks`.' : '';
  const faults: Fault[] = [];
  for (const { match, line } of matchesIn(reference, attempt)) {
    if ([...match.matchAll(sharedValuePattern)].some(([, name = '']) => values.has(name))) continue;
    const likely = likelyName(match.replace(/\W/g, ''), values.keys());
    const guess = likely ? ` Did you mean "\${${likely}}"?` : '';
    const message = `${quote(match)} is not a shared value.${guess} Use ${oneOf([...values.keys()])}.${asCode}`;
    if (faults.push({ line, path: reference.path, message }) === limits.problemsPerFile) break;
  }
  return faults;
}
