import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { limits } from '../../content/limits';
import { moveFrom } from '../../content/moves';
import { toProblem, Unreadable, type Fault, type Problem } from '../../content/problem';
import { onThisSite, pathOf, tidyFrom, tidyTo } from '../../content/redirects/address';
import { readRedirects, type RedirectRow } from '../../content/redirects/csv';
import { redirectsFile, splitQuery, type Redirect } from '../../content/redirects/match';
import { fillValues, valuesIn, type SharedValues } from '../../content/values';
import { quote } from '../../content/wording';
import { publicationAt, type Publication } from '../../engine/publication';
import type { Content } from '../../engine/read/load';
import { staticFilesBeside } from '../static-files';
import { siteAddresses, type SiteAddresses } from './addresses';
import { destinationOf } from './destination';
import { followRules } from './follow';
import { hidingIn } from './hiding';

function pathIn(to: string): string | undefined {
  const url = onThisSite(to);
  return url && pathOf(url);
}

function tidyRows(rows: RedirectRow[], values: SharedValues, faults: Fault[]): RedirectRow[] {
  return rows.flatMap(({ line, ...typed }) => {
    const from = tidyFrom(fillValues(typed.from, values));
    const to = tidyTo(fillValues(typed.to, values), values.get('url'));
    for (const [column, { mistake }] of Object.entries({ from, to })) {
      const isEmpty = !typed[column as keyof Redirect];
      const message = isEmpty ? 'This cell is empty. Fill it in, or remove the row.' : mistake;
      if (message) faults.push({ line, path: [column], message });
    }
    if (/\?.*(\+|=(&|$))/.test(from.address ?? '')) {
      const message = 'Netlify cannot match a query with a space or an empty value.';
      faults.push({ line, path: ['from'], message, warning: 'query on Netlify' });
    }
    if (typed.from === typed.to) {
      const message = `${quote(typed.from)} leads to itself, in a loop. Remove this row.`;
      if (from.address && to.address) faults.push({ line, message });
      return [];
    }
    return from.address && to.address ? { line, from: from.address, to: to.address } : [];
  });
}

function resolveRows(rows: RedirectRow[], site: SiteAddresses, faults: Fault[]): Redirect[] {
  const hiddenBy = hidingIn(site);
  const rules = rows.filter(({ from, to, line }) => {
    // A list of an old site's pages has rows such as /about/ to /about, which hide nothing.
    const isSamePage = from.toLowerCase().replace(/\/index\.html$/, '') === (to === '/' ? '' : to);
    if (from === pathIn(to) && site.taken.has(from.toLowerCase())) return false;
    const message = isSamePage ? undefined : hiddenBy(from);
    if (message) faults.push({ line, path: ['from'], message });
    return !message;
  });

  const { lastOf, loops } = followRules(rules, site);
  for (const loop of loops) {
    const shown = loop.slice(0, 10).map(({ from, line }) => `${from} (line ${line})`);
    const message = `This sends visitors in a loop, from ${shown.join(' to ')} and back. Lead one of them to a page.`;
    faults.push({ line: loop[0]?.line ?? 1, message });
  }

  const first = new Map<string, { line: number; end: string }>();
  return rules.flatMap((rule) => {
    const { from, line } = rule;
    const last = lastOf.get(rule);
    if (!last) return [];
    const { to, message, warning } = destinationOf(
      last.to,
      site,
      faults.length < limits.problemsPerFile,
    );
    if (message && last === rule) faults.push({ line, path: ['to'], message, warning });

    const end = to ?? last.to;
    const earlier = first.get(from);
    const move = moveFrom(from, site.moves);
    const clash =
      (earlier && earlier.end !== end && `Line ${earlier.line}`) ||
      (move && move.to !== pathIn(end) && site.targets.pages.get(move.page)?.file);
    if (clash) {
      const message = `${clash} already leads ${quote(from)} elsewhere. An address can lead to only one place.`;
      faults.push({ line, path: ['from'], message });
    }
    if (!earlier) first.set(from, { line, end });
    // Netlify passes a query on, so /?p=2 to / would never end. The page shows without the rule.
    return to && !earlier && splitQuery(from)[0] !== pathIn(to) ? { from, to } : [];
  });
}

export function readRedirectsIn(directory: string): { rows: RedirectRow[]; faults: Fault[] } {
  const path = join(directory, redirectsFile);
  try {
    return { rows: existsSync(path) ? readRedirects(readFileSync(path)) : [], faults: [] };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { rows: [], faults: error.faults };
  }
}

/** The rules of redirects.csv that may be published, each to its final address, and its problems. */
export function redirectsIn(
  directory: string,
  content: Content,
  publication: Publication = publicationAt(Date.now(), content),
): { redirects: Redirect[]; problems: Problem[] } {
  const { rows, faults } = readRedirectsIn(directory);
  const rules = tidyRows(rows, valuesIn(content.entries), faults);
  const site =
    rules.length > 0 && siteAddresses(content, publication, staticFilesBeside(directory));
  const redirects = site ? resolveRows(rules, site, faults) : [];
  return { redirects, problems: faults.map((fault) => toProblem(redirectsFile, fault)) };
}
