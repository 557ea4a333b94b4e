import { mapStrings } from '../../lib/records';
import { isolateFigures } from '../language/isolate';
import { english, routeIn, type Language } from '../language/language';
import { decoded } from '../links';
import type { SiteContext } from './site-context';

type Edition = Pick<SiteContext, 'language' | 'routesByLanguage'>;

/** The languages that have the page at this English address. */
export const languagesOf = (route: string, { routesByLanguage }: Edition): Language[] =>
  routesByLanguage.filter(({ routes }) => routes.includes(route)).map(({ language }) => language);

/** A link to the same page in the context's language, if it has that page. */
export function localLink(link: string, edition: Edition): string {
  const { code } = edition.language;
  const [, path, rest = ''] = /^(\/[^?#]*)(.*)$/s.exec(link) ?? [];
  if (!path || code === english.code) return link;
  if (!languagesOf(decoded(path), edition).some((each) => each.code === code)) return link;
  return routeIn(code, path) + rest;
}

// Skip a link with `hreflang`: it points to another language on purpose.
const pageLink = /<a href="([^"]*)"(?! hreflang=)/g;

const localHtml = (html: string, edition: Edition): string =>
  html.replace(pageLink, (_, link: string) => `<a href="${localLink(link, edition)}"`);

function localText(text: string, key: string, edition: Edition): string {
  if (key === 'link') return localLink(text, edition);
  if (key === 'html') return localHtml(text, edition);
  return ['id', 'englishId', 'route', 'src', 'srcSet', 'file', 'map'].includes(key)
    ? text
    : isolateFigures(text);
}

/** Localises the links in a translated value, and isolates its figures for right-to-left text. */
export function localise<Value>(value: Value, edition: Edition): Value {
  if (edition.language.code === english.code) return value;
  return mapStrings(value, (text, key) => localText(text, key, edition));
}
