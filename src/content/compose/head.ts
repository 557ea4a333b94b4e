import type { BreadcrumbList, Graph, Organization, Service, Thing } from 'schema-dts';
import { feedRoute } from '../../feed-route';
import type { Action } from '../schema/fields';
import type { PageKind } from '../schema/kinds';
import { fillValues } from '../values';
import type { Library } from './library';

/** What search engines and other sites read about a page. */
export interface Head {
  /** For the browser's tab. */
  title: string;
  meta: { name?: string; property?: string; content: string }[];
  links: { rel: string; href: string; type?: string; title?: string }[];
  /** JSON-LD, safe to stand inside a script element. */
  structuredData?: string;
}

export interface PageFacts {
  kind: PageKind;
  route: string;
  title: string;
  description: string;
  keywords: string[];
  heading: string;
  parent?: Action;
  /** What the page is about, such as an article or a job. */
  about?: Thing;
  /** Further properties, or other values for the usual ones. */
  openGraph?: Record<string, string>;
}

export const shareImageSize = { width: 1200, height: 630 };

export const shareImagePath = (route: string): string =>
  `/share${route === '/' ? '/home' : route}.jpg`;

function structuredData(page: PageFacts, { site }: Library): Graph {
  const address = (route: string): string => site.url + encodeURI(route);
  const company = { '@type': 'Organization', name: site.company, url: address('/') } as const;
  const organisation: Organization = {
    ...company,
    logo: address('/icon-512.png'),
    email: site.email,
    address: { '@type': 'PostalAddress', addressLocality: site.headquarters },
    contactPoint: { '@type': 'ContactPoint', contactType: 'emergency', telephone: site.hotline },
    sameAs: site.social?.map(({ link }) => link),
  };
  const trail = [
    { label: site.company, link: '/' },
    page.parent ?? [],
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
  const service: Service = {
    '@type': 'Service',
    name: page.title,
    description: page.description,
    url: address(page.route),
    provider: company,
  };
  const things: Thing[] = [page.route === '/' ? organisation : breadcrumbs];
  if (page.kind === 'service') things.push(service);
  if (page.about) things.push(page.about);
  return { '@context': 'https://schema.org', '@graph': things };
}

export function composeHead(page: PageFacts, library: Library): Head {
  const { company, url } = library.site;
  const title = page.route === '/' ? `${company} | ${page.title}` : `${page.title} | ${company}`;
  const meta = [
    { name: 'description', content: page.description },
    { name: 'keywords', content: page.keywords.join(', ') },
  ];
  if (page.kind === 'notFound') {
    return { title, meta: [...meta, { name: 'robots', content: 'noindex' }], links: [] };
  }

  const canonical = url + encodeURI(page.route);
  const usual = Object.entries({
    type: 'website',
    site_name: company,
    locale: 'en_GB',
    title: page.title,
    description: page.description,
    url: canonical,
    image: url + encodeURI(shareImagePath(page.route)),
    'image:width': `${shareImageSize.width}`,
    'image:height': `${shareImageSize.height}`,
    'image:alt': page.heading,
  }).map(([key, content]) => [`og:${key}`, content] as const);
  const openGraph = Object.entries({ ...Object.fromEntries(usual), ...page.openGraph }).map(
    ([property, content]) => ({ property, content }),
  );
  const feedTitle = fillValues(library.blog?.record.title, library.values);

  return {
    title,
    meta: [...meta, ...openGraph, { name: 'twitter:card', content: 'summary_large_image' }],
    links: [
      { rel: 'canonical', href: canonical },
      { rel: 'alternate', type: 'application/rss+xml', href: feedRoute, title: feedTitle },
    ],
    structuredData: JSON.stringify(structuredData(page, library)).replaceAll('<', '\\u003c'),
  };
}
