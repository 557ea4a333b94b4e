import { optionValue } from '../../lib/slug';
import type { SiteContext } from './site-context';

/** The form option that matches a service's English title, or else that starts with its slug. */
export function optionFor(route: string, siteContext: SiteContext): string | undefined {
  const { shared, options, values } = siteContext.original ?? siteContext;
  const moves = [...(values.moves?.values() ?? [])].filter(({ page }) => page === route);
  const { title } =
    shared.find((entry) => entry.route === route)?.record ?? moves[0]?.retired ?? {};
  const slugs = [route, ...moves.map(({ from }) => from)].map((each) => each.replace(/^.*\//, ''));
  const offered = options.services ?? [];
  return (
    offered.find((option) => option === optionValue(String(title))) ??
    slugs.flatMap((slug) => offered.filter((option) => `${option}-`.startsWith(`${slug}-`)))[0]
  );
}

/** The form options that only retired services match. */
export function retiredOptions(siteContext: SiteContext): string[] {
  const { shared, values } = siteContext.original ?? siteContext;
  const optionsOf = (routes: string[]): string[] =>
    [...new Set(routes)]
      .filter((route) => route.startsWith('/services/'))
      .flatMap((route) => optionFor(route, siteContext) ?? []);
  const moves = [...(values.moves?.values() ?? [])];
  const gone = optionsOf(moves.flatMap(({ page, retired }) => (retired ? page : [])));
  if (gone.length === 0) return [];
  const live = optionsOf(shared.map(({ route }) => route));
  return gone.filter((option) => !live.includes(option));
}
