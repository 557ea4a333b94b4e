import type { PageView } from '../content/compose/view';

interface SitemapData {
  entry: { view: Pick<PageView, 'chrome'> };
}

/** Options for gatsby-plugin-sitemap, which leaves out the 404 page by itself. */
export const sitemapOptions = {
  query: `{
    entry(route: { eq: "/" }) { view { chrome } }
    allSitePage { nodes { path } }
  }`,
  resolveSiteUrl: ({ entry }: SitemapData): string => entry.view.chrome.siteUrl,
  serialize: ({ path }: { path: string }): { url: string } => ({ url: path }),
  // robots.txt names it.
  createLinkInHead: false,
};
