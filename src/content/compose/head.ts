import type { BreadcrumbList, Graph, Organization, Thing } from 'schema-dts';
import { withoutIsolates } from '../language/isolate';
import { english, routeIn, tagOf } from '../language/language';
import type { Action } from '../schema/fields';
import { notFoundRoute } from '../schema/kind';
import type { SiteContext } from './site-context';
import { languagesOf, localLink } from './localise';
import { placesOf } from './offices';
import type { Head } from './view';

export interface PageFacts {
  route: string;
  title: string;
  seoTitle?: string;
  noindex?: boolean;
  description: string;
  keywords: string[];
  heading: string;
  parent?: Action;
  ancestors?: Action[];
  /** What the page is about, such as an article or a job. */
  about?: Thing;
  /** Open Graph properties to add or override. */
  openGraph?: Record<string, string>;
}

export const shareImageSize = { width: 1200, height: 630 };

export const shareImagePath = (route: string): string =>
  `/share${route === '/' ? '/home' : route}.jpg`;

/** A page's full address, in the context's language if it has that page. */
export const addressOf = (route: string, siteContext: SiteContext): string =>
  siteContext.site.url + encodeURI(localLink(route, siteContext));

export function organisationOf(siteContext: SiteContext): Organization {
  const { site } = siteContext;
  return {
    '@type': 'Organization',
    name: site.company,
    url: addressOf('/', siteContext),
    logo: addressOf('/icon-512.png', siteContext),
    email: site.email,
    address: { '@type': 'PostalAddress', addressLocality: site.headquarters },
    location: placesOf(siteContext),
    contactPoint: { '@type': 'ContactPoint', contactType: 'emergency', telephone: site.hotline },
    sameAs: site.social?.map(({ link }) => link),
  };
}

function structuredData(page: PageFacts, siteContext: SiteContext): Graph {
  const { site } = siteContext;
  const address = (route: string): string => addressOf(route, siteContext);
  const trail = [
    { label: site.company, link: '/' },
    page.parent ?? [],
    page.ancestors ?? [],
    { label: page.title, link: page.route },
  ];
  const breadcrumbs: BreadcrumbList = {
    '@type': 'BreadcrumbList',
    itemListElement: trail.flat().map(({ label, link }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: address(link),
    })),
  };
  const things: Thing[] = [page.route === '/' ? organisationOf(siteContext) : breadcrumbs];
  if (page.about) things.push(page.about);
  return { '@context': 'https://schema.org', '@graph': things };
}

/** The hreflang links: one for each language that has the page, including this one. */
function alternates(route: string, siteContext: SiteContext): Head['links'] {
  const codes = languagesOf(route, siteContext).map(({ code }) => code);
  if (codes.length < 2) return [];
  const link = (hrefLang: string, code: string) => ({
    rel: 'alternate',
    hrefLang,
    href: siteContext.site.url + encodeURI(routeIn(code, route)),
  });
  return [...codes.map((code) => link(code, code)), link('x-default', english.code)];
}

const verificationTags = { google: 'google-site-verification', bing: 'msvalidate.01' };

export function composeHead(page: PageFacts, siteContext: SiteContext): Head {
  const { company, url, domain, logo, verification, visitorCounter } = siteContext.site;
  const { language } = siteContext;
  const route = routeIn(language.code, page.route);
  const html = { lang: tagOf(language), dir: language.direction };
  const title =
    page.seoTitle ??
    (page.route === '/' ? `${company} | ${page.title}` : `${page.title} | ${company}`);
  const isHidden = page.noindex || page.route === notFoundRoute;
  const meta = [
    { name: 'description', content: page.description },
    { name: 'keywords', content: page.keywords.join(', ') },
    ...(isHidden ? [{ name: 'robots', content: 'noindex' }] : []),
    ...Object.entries(verificationTags).flatMap(([engine, name]) => {
      const content = page.route === '/' && verification?.[engine as keyof typeof verificationTags];
      return content ? { name, content } : [];
    }),
  ];
  const icon = logo
    ? { rel: 'icon', href: '/icon-192.png', type: 'image/png' }
    : { rel: 'icon', href: '/favicon.svg', type: 'image/svg+xml' };
  const counter = visitorCounter && {
    src: visitorCounter.script,
    site: visitorCounter.site ?? domain,
  };
  if (page.route === notFoundRoute) return { html, title, meta, links: [icon], counter };

  const canonical = url + encodeURI(route);
  const usual = Object.entries({
    type: 'website',
    site_name: company,
    locale: language.locale.replace('-', '_'),
    title: page.seoTitle ?? page.title,
    description: page.description,
    url: canonical,
    image: url + encodeURI(shareImagePath(route)),
    'image:width': `${shareImageSize.width}`,
    'image:height': `${shareImageSize.height}`,
    'image:alt': page.heading,
  }).map(([key, content]) => [`og:${key}`, content] as const);
  const openGraph = Object.entries({ ...Object.fromEntries(usual), ...page.openGraph }).map(
    ([property, content]) => ({ property, content }),
  );
  const feeds = (siteContext.original ?? siteContext).feeds.map(({ label, link }) => ({
    rel: 'alternate',
    type: 'application/rss+xml',
    href: link,
    title: label,
  }));
  // These ask for the page to be indexed, and the sitemap is made from them.
  const addresses = isHidden
    ? []
    : [{ rel: 'canonical', href: canonical }, ...alternates(page.route, siteContext)];

  return {
    html,
    title,
    meta: [...meta, ...openGraph, { name: 'twitter:card', content: 'summary_large_image' }],
    links: [...addresses, ...feeds, icon],
    counter,
    structuredData: withoutIsolates(JSON.stringify(structuredData(page, siteContext))).replaceAll(
      '<',
      '\\u003c',
    ),
  };
}
