import type { SiteRecord } from '../schema/site';

export interface Language {
  /** Its folder in content/, and the prefix of its addresses. English has neither. */
  code: string;
  /** Its name in the language itself, such as Français. */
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

/** The `lang` attribute. A translation gets no region, as it serves every country. */
export const tagOf = ({ code, locale }: Language): string =>
  code === english.code ? locale : code;

/** The Intl locale. It pins the calendar, as ar-SA gives Hijri dates in only some browsers. */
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
