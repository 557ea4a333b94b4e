import type { BreadcrumbList, Graph, Organization, Service, Thing } from 'schema-dts';
import type { Action } from '../schema/fields';
import type { PageKind } from '../schema/kinds';
import type { Library } from './library';

/** What search engines and other sites read about a page. */
export interface Head {
  /** For the browser's tab. */
  title: string;
  meta: { name?: string; property?: string; content: string }[];
  links: { rel: string; href: string }[];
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
}

export const shareImageSize = { width: 1200, height: 630 };

export const shareImagePath = (route: string): string => `/share${route === '/' ? '/home' : route}.jpg`;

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
  const trail = [{ label: site.company, link: '/' }, page.parent ?? [], { label: page.title, link: page.route }];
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
  const openGraph = Object.entries({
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
  }).map(([key, content]) => ({ property: `og:${key}`, content }));

  return {
    title,
    meta: [...meta, ...openGraph, { name: 'twitter:card', content: 'summary_large_image' }],
    links: [{ rel: 'canonical', href: canonical }],
    structuredData: JSON.stringify(structuredData(page, library)).replaceAll('<', '\\u003c'),
  };
}
