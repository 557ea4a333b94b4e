import { optionFor } from '../../content/compose/service-options';
import type { SiteContext } from '../../content/compose/site-context';
import type { Entry } from '../../content/schema/kind';
import { mapStrings } from '../../lib/records';

/** Makes the page's links to the contact form preselect the first of `services` that it offers. */
export function choosingService<Value>(
  value: Value,
  services: readonly Entry[],
  siteContext: SiteContext,
): Value {
  const option = services.map(({ route }) => optionFor(route, siteContext)).find(Boolean);
  if (!option) return value;
  const chosen = `/contact?service=${encodeURIComponent(option)}`;
  return mapStrings(value, (text, key) =>
    key === 'link' ? text.replace(/^\/contact\/?(?=#|$)/, () => chosen) : text,
  );
}
