import type { FormValues } from './rules';

/** Where a visitor came from. It is no part of the enquiry, so it never changes the reference. */
export interface Source {
  page?: string;
  utm: Record<string, string>;
  /** These three come only from a site with `rememberSource`. */
  landingPage?: string;
  referrer?: string;
  clickIds?: Record<string, string>;
}

export const isUtm = (name: string): boolean => /^utm_\w{1,30}$/.test(name);

/** What an advertising network adds to a link, to tell one click from another. */
export const isClickId = (name: string): boolean =>
  /^((g|d|fb|tt|tw)clid|[gw]braid|msclkid|li_fat_id)$/.test(name);

/** Merges the wanted parameters of these queries into one query. Later values win. */
export function valuesIn(queries: string[], isWanted: (name: string) => boolean): string {
  const values = [
    ...new URLSearchParams(queries.map((query) => query.replace(/^\?/, '')).join('&')),
  ];
  return String(new URLSearchParams(Object.fromEntries(values.filter(([name]) => isWanted(name)))));
}

const mostTags = 10;
const tidy = (text = '', longest = 200): string | undefined =>
  [...text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim()].slice(0, longest).join('') || undefined;

export function sourceOf({ sourcePage, campaign, landingPage, referrer }: FormValues): Source {
  const tags = (isWanted: (name: string) => boolean, longest?: number): [string, string][] =>
    [...new URLSearchParams(campaign)]
      .map(([name, value]): [string, string] => [name, tidy(value, longest) ?? ''])
      .filter(([name, value]) => isWanted(name) && value)
      .slice(0, mostTags);
  // Click ids can exceed 200 characters, and a truncated one is useless.
  const clickIds = tags(isClickId, 500);
  return {
    page: tidy(sourcePage),
    utm: Object.fromEntries(tags(isUtm)),
    landingPage: tidy(landingPage),
    referrer: tidy(referrer),
    clickIds: clickIds.length > 0 ? Object.fromEntries(clickIds) : undefined,
  };
}
