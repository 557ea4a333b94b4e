import type { SiteRecord } from '../schema/site';

export interface Language {
  /** Names its folder in content/ and starts its addresses. English has neither. */
  code: string;
  /** As its own readers write it. */
  name: string;
  locale: string;
  direction: 'ltr' | 'rtl';
}

/** A language with the pages that it has, each by its English address. */
export interface LanguageRoutes {
  language: Language;
  routes: string[];
}

export const english: Language = { code: 'en', name: 'English', locale: 'en-GB', direction: 'ltr' };

export const isLanguageCode = (text: string): boolean =>
  /^[a-z]{2}$/.test(text) && text !== english.code;

/** The languages besides English that are switched on. */
export const otherLanguages = ({ languages = [] }: SiteRecord): Language[] =>
  languages.flatMap(({ offered = true, ...language }) => (offered ? language : []));

export const nameInEnglish = ({ code }: Pick<Language, 'code'>): string =>
  new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;

/** For the `lang` attribute. A translation is written for every country that reads it. */
export const tagOf = ({ code, locale }: Language): string =>
  code === english.code ? locale : code;

/** For Intl. Left to itself, ar-SA gives Hijri dates in some browsers and Gregorian in others. */
export const formatsOf = ({ code, locale }: Language): string =>
  code === english.code ? locale : `${locale}-u-ca-gregory-nu-latn`;

/** `/about` as `/ar/about`. */
export function routeIn(code: string | undefined, route: string): string {
  if (!code || code === english.code || !route) return route;
  return route === '/' ? `/${code}` : `/${code}${route}`;
}

export const languageParameter = 'language';

export const apiQuery = ({ code }: Pick<Language, 'code'>): string =>
  code === english.code ? '' : `?${languageParameter}=${code}`;
