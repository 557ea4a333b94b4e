import { readBuiltPages } from './patches/page-data';

interface SitemapData {
  entry: { view: { chrome: { siteUrl: string } } };
}

interface SitemapPage {
  path: string;
  links: { lang: string; url: string }[];
}

/** Each page that has a canonical address, with the hreflang links of its <head>. */
const listPages = (): SitemapPage[] =>
  readBuiltPages()
    .filter(({ view }) => view.head.links.some(({ rel }) => rel === 'canonical'))
    .map(({ view: { route, head } }) => ({
      path: route,
      links: head.links.flatMap(({ hrefLang, href }) =>
        hrefLang ? { lang: hrefLang, url: href } : [],
      ),
    }));

/** Options for gatsby-plugin-sitemap. */
export const sitemapOptions = {
  query: '{ entry(route: { eq: "/" }) { view { chrome { siteUrl } } } }',
  resolveSiteUrl: ({ entry }: SitemapData): string => entry.view.chrome.siteUrl,
  resolvePages: listPages,
  serialize: ({ path, links }: SitemapPage): object => ({ url: path, links }),
  // robots.txt already links to the sitemap.
  createLinkInHead: false,
};
