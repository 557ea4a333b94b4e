import { routeIn } from '../content/language/language';
import { oldAddressesOf } from '../content/old-addresses';
import type { Entry } from '../content/schema/kind';
import { valuesIn } from '../engine/translation/editions';
import type { Hosting } from '../server/hosting';

/** The one list of redirects, for the site's own server and for Netlify alike. */
export function listRedirects(entries: readonly Entry[]): Hosting['redirects'] {
  const values = valuesIn(entries);
  return entries.flatMap((entry) =>
    oldAddressesOf(entry, values).map((from) => ({
      from: routeIn(entry.language, from),
      to: routeIn(entry.language, entry.route),
    })),
  );
}
