import { splitQuery } from '../../content/redirects/match';
import { quote } from '../../content/wording';
import { isKept } from '../old-addresses';
import { reserved } from '../routes';
import type { SiteAddresses } from './addresses';

/** Tells what a rule's `from` would hide. */
export function hidingIn({ taken, targets }: SiteAddresses): (from: string) => string | undefined {
  // Every start of every address, so that a rule with * is one look-up.
  const starts = new Map<string, string>();
  for (const address of [...reserved.map((each) => each.replace('/*', '')), ...taken.values()]) {
    const whole = `${address.toLowerCase()}/`;
    for (let end = 1; end <= whole.length; end++) starts.set(whole.slice(0, end), address);
  }

  return (from) => {
    const [typed, query] = splitQuery(from);
    // Hosts differ on case, and on what index.html means.
    const path = typed.toLowerCase().replace(/\/index\.html$/, '') || '/';
    const hidden = path.endsWith('*') ? starts.get(path.slice(0, -1)) : taken.get(path);
    if (hidden && !query) {
      const file = targets.pages.get(hidden)?.file;
      const what = file ? `the page ${hidden}, in ${file}` : hidden;
      return `${quote(from)} would hide ${what}. Change or remove this row.`;
    }
    const isOurs = !hidden && isKept(path);
    return isOurs ? `The site keeps the address ${from} for itself. Remove this row.` : undefined;
  };
}
