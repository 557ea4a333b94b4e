import { english, routeIn } from '../content/language/language';
import { notFoundRoute } from '../content/schema/kind';

interface SitemapData {
  entry: { view: { chrome: { siteUrl: string } } };
  routesByLanguage: { code: string; routes: string[] }[];
}

interface SitemapPage {
  path: string;
  links: { lang: string; url: string }[];
}

const siteUrlOf = ({ entry }: SitemapData): string => entry.view.chrome.siteUrl;

/** Each page in each language, with the same hreflang links as its <head>. */
function listPages(data: SitemapData): SitemapPage[] {
  const codesByRoute = new Map<string, string[]>();
  for (const { code, routes } of data.routesByLanguage) {
    for (const route of routes) codesByRoute.set(route, [...(codesByRoute.get(route) ?? []), code]);
  }
  codesByRoute.delete(notFoundRoute);

  return [...codesByRoute].flatMap(([route, codes]) => {
    const link = (lang: string, code: string) => ({
      lang,
      url: siteUrlOf(data) + encodeURI(routeIn(code, route)),
    });
    const links =
      codes.length > 1
        ? [...codes.map((code) => link(code, code)), link('x-default', english.code)]
        : [];
    return codes.map((code) => ({ path: routeIn(code, route), links }));
  });
}

/** Options for gatsby-plugin-sitemap. */
export const sitemapOptions = {
  query: `{
    entry(route: { eq: "/" }) { view { chrome { siteUrl } } }
    routesByLanguage { code routes }
  }`,
  resolveSiteUrl: siteUrlOf,
  resolvePages: listPages,
  serialize: ({ path, links }: SitemapPage): object => ({ url: path, links }),
  // robots.txt already links to the sitemap.
  createLinkInHead: false,
};
