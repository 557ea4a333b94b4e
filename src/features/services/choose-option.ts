import type { SiteContext } from '../../content/compose/site-context';
import type { Entry } from '../../content/schema/kind';
import { mapStrings } from '../../lib/records';
import { optionValue } from '../../lib/slug';

/** The form option that matches the service's English title, or else that starts with its slug. */
function optionFor(route: string, siteContext: SiteContext): string | undefined {
  const { shared, options } = siteContext.original ?? siteContext;
  const title = optionValue(String(shared.find((entry) => entry.route === route)?.record.title));
  const name = route.replace(/^.*\//, '');
  const offered = options.services ?? [];
  return (
    offered.find((option) => option === title) ??
    offered.find((option) => `${option}-`.startsWith(`${name}-`))
  );
}

/** Makes the page's links to the contact form preselect this service. */
export function choosingService<Value>(
  value: Value,
  { route }: Entry,
  siteContext: SiteContext,
): Value {
  const option = optionFor(route, siteContext);
  if (!option) return value;
  const chosen = `/contact?service=${encodeURIComponent(option)}`;
  return mapStrings(value, (text, key) =>
    key === 'link' ? text.replace(/^\/contact\/?(?=#|$)/, () => chosen) : text,
  );
}
