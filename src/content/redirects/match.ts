export const redirectsFile = 'redirects.csv';

export interface Redirect {
  /** A decoded path, which may end in `*` or in an encoded query. */
  from: string;
  /** An address on this site or another. */
  to: string;
}

/** Crawlers look for the sitemap here. A rule, an old address or a static file may replace this. */
export const sitemap: Redirect = { from: '/sitemap.xml', to: '/sitemap-index.xml' };

export interface Match<Rule> {
  rule: Rule;
  /** The query, without the part that the rule names. */
  query: string;
}

export type Matcher<Rule> = (path: string, query?: string) => Match<Rule> | undefined;

/** A path, and its query with the question mark. */
export function splitQuery(address: string): [path: string, query: string] {
  const mark = address.indexOf('?');
  return mark < 0 ? [address, ''] : [address.slice(0, mark), address.slice(mark)];
}

const pairsOf = (query: string): [string, string][] => [...new URLSearchParams(query)];

/** The most exact first: those with a query, then plain paths, then the longest that end in `*`. */
export function mostExactFirst<Rule extends Redirect>(rules: readonly Rule[]): Rule[] {
  const rank = ({ from }: Rule): number =>
    from.endsWith('*') ? -1 / from.length : pairsOf(splitQuery(from)[1]).length;
  return rules.toSorted((a, b) => rank(b) - rank(a));
}

/** A tree of queries, with one step for each name and value. */
interface Branch<Rule> {
  rule?: Rule;
  below: Map<string, Branch<Rule>>;
}

const stepsOf = (query: string): string[] =>
  [...new Set(pairsOf(query).map((pair) => String(new URLSearchParams([pair]))))].sort();

/** The rule that names the most of `steps`. */
function deepest<Rule>({ rule, below }: Branch<Rule>, steps: string[]): [Rule, string[]] | [] {
  let best: [Rule, string[]] | [] = rule ? [rule, []] : [];
  for (const step of steps) {
    const branch = below.get(step);
    const [found, used] = branch ? deepest(branch, steps) : [];
    if (found && used && used.length >= (best[1]?.length ?? 0)) best = [found, [step, ...used]];
  }
  return best;
}

/** Finds an address's most exact rule, in a time that does not grow with the number of rules. */
export function createMatcher<Rule extends Redirect>(rules: readonly Rule[]): Matcher<Rule> {
  const paths: Branch<Rule> = { below: new Map() };
  const starts = new Map<string, Rule>();
  for (const rule of rules) {
    const [path, query] = splitQuery(rule.from);
    if (path.endsWith('*')) {
      starts.set(path.slice(0, -1), rule);
      continue;
    }
    let branch = paths;
    for (const step of [path, ...stepsOf(query)]) {
      const next = branch.below.get(step) ?? { below: new Map() };
      branch.below.set(step, next);
      branch = next;
    }
    branch.rule = rule;
  }
  const lengths = [...new Set([...starts.keys()].map(({ length }) => length))];
  lengths.sort((a, b) => b - a);

  return (typed, query = '') => {
    const path = typed.normalize().replace(/(?<=.)\/$/, '');
    const branch = paths.below.get(path);
    const [exact, used = []] = branch ? deepest(branch, stepsOf(query)) : [];
    if (exact && used.length > 0) {
      const rest = query.slice(1).split('&');
      const kept = rest.filter((pair) => stepsOf(pair).some((step) => !used.includes(step)));
      return { rule: exact, query: kept.length > 0 ? `?${kept.join('&')}` : '' };
    }
    const startAt = (length: number): Rule | undefined => starts.get(`${path}/`.slice(0, length));
    const rule = exact ?? startAt(lengths.find(startAt) ?? 0);
    return rule && { rule, query };
  };
}
