import { onThisSite, pathOf } from '../../content/redirects/address';
import type { RedirectRow } from '../../content/redirects/csv';
import { createMatcher } from '../../content/redirects/match';
import type { SiteAddresses } from './addresses';

/** The last rule that each rule's visitors are passed to. One that leads into a loop has none. */
export function followRules(
  rules: readonly RedirectRow[],
  { taken, moves }: SiteAddresses,
): { lastOf: Map<RedirectRow, RedirectRow | undefined>; loops: RedirectRow[][] } {
  const match = createMatcher(rules);
  function nextOf({ to }: RedirectRow): RedirectRow | undefined {
    const url = onThisSite(to);
    if (!url) return undefined;
    const path = pathOf(url);
    const { rule } = match(path, url.search) ?? {};
    const isOwn = taken.has(path.toLowerCase()) || moves.has(path.toLowerCase());
    return isOwn && !rule?.from.includes('?') ? undefined : rule;
  }

  const lastOf = new Map<RedirectRow, RedirectRow | undefined>();
  const loops: RedirectRow[][] = [];
  for (const start of rules) {
    const trail = new Set<RedirectRow>();
    let rule: RedirectRow | undefined = start;
    while (rule && !lastOf.has(rule) && !trail.has(rule)) {
      trail.add(rule);
      rule = nextOf(rule);
    }
    const steps = [...trail];
    if (rule && trail.has(rule)) loops.push(steps.slice(steps.indexOf(rule)));
    const last = rule ? lastOf.get(rule) : steps.at(-1);
    for (const step of steps) lastOf.set(step, last);
  }
  return { lastOf, loops };
}
