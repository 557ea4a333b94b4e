import { onClick } from '../../lib/on-click';

/** Copies the query and hash, which hold a search or an incident, to the language switch's link. */
export function keepAddressAcrossLanguages(): void {
  onClick('a[lang][hreflang]', (link) => {
    if (!document.querySelector('main [data-keeps-address]')) return;
    Object.assign(link, { search: location.search, hash: location.hash });
  });
}
