import { paletteOf } from '../brand/colors';
import { composeLogo } from './logo';
import { endOfDay, isOver, zoneOf } from '../calendar';
import { apiQuery, formatsOf } from '../language/language';
import { telLink } from '../values';
import type { SiteContext } from './site-context';
import { everyPageUnder } from './listings';
import { localLink } from './localise';
import { childrenOf, linksTo, topLevel, type Listed } from './nesting';
import type { Chrome } from './view';

function disclosures({ site, interface: words }: SiteContext): string[] {
  const labelled = Object.entries(words.footer.registration).flatMap(([field, label]) => {
    const value = site[field as keyof typeof words.footer.registration];
    return value ? [`${label} ${value}`] : [];
  });
  return [site.registeredName ?? [], labelled, site.registrations ?? []].flat();
}

function composeBanner({ site, today }: SiteContext): Chrome['banner'] {
  if (!site.banner) return undefined;
  const { until, ...banner } = site.banner;
  if (!until) return banner;
  return isOver(until, today()) ? undefined : { ...banner, until: endOfDay(until, zoneOf(site)) };
}

/** In a menu, each service brings the children that the writer has not listed there. */
function composeHeader(
  { values, interface: { header } }: SiteContext,
  services: Listed[],
): Chrome['header'] {
  const links = header.links.map(({ menu, ...own }) => {
    const isUnlisted = ({ route }: Listed): boolean => !menu?.some(({ link }) => link === route);
    const filled = menu?.map((item) => {
      const children = childrenOf(item.link, services, values).filter(isUnlisted);
      return children.length > 0 ? { ...item, menu: linksTo(children, values) } : item;
    });
    return { ...own, menu: filled };
  });
  return { ...header, links };
}

export function composeChrome(siteContext: SiteContext): Chrome {
  const { site, values } = siteContext;
  const { footer, newsletter, labels } = siteContext.interface;
  const services = everyPageUnder('services', siteContext);
  return {
    header: composeHeader(siteContext, services),
    footer,
    newsletter,
    // Direct mode has no server to sign a link.
    newsletterOpen: site.newsletter !== false && siteContext.emailMode === 'relay',
    labels,
    home: localLink('/', siteContext),
    search: localLink('/search', siteContext),
    apiQuery: apiQuery(siteContext.language),
    script: siteContext.script,
    languages: [],
    locale: formatsOf(siteContext.language),
    company: site.company,
    logo: composeLogo(siteContext),
    fonts: siteContext.fonts?.[siteContext.language.code],
    palette: paletteOf(site.colors),
    banner: composeBanner(siteContext),
    siteUrl: site.url,
    email: site.email,
    hotline: { label: site.hotline, link: telLink(site.hotline) },
    social: site.social ?? [],
    services: linksTo(topLevel(services, values), values),
    industries: linksTo(everyPageUnder('industries', siteContext), values),
    disclosures: disclosures(siteContext),
  };
}
