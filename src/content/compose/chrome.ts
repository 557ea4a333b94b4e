import { paletteOf } from '../brand/colors';
import { composeLogo } from './logo';
import { endOfDay, isOver, zoneOf } from '../calendar';
import { apiQuery, formatsOf } from '../language/language';
import type { Action } from '../schema/fields';
import type { Entry } from '../schema/kind';
import type { ListedRecord } from '../schema/pages';
import { fillValues, telLink } from '../values';
import type { SiteContext } from './site-context';
import { everyPageUnder } from './listings';
import { localLink } from './localise';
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

export function composeChrome(siteContext: SiteContext): Chrome {
  const { site, values } = siteContext;
  const { header, footer, newsletter, labels } = siteContext.interface;
  const linkTo = ({ route, record }: Entry<ListedRecord>): Action => ({
    label: fillValues(record.title, values),
    link: route,
  });
  return {
    header,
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
    services: everyPageUnder('services', siteContext).map(linkTo),
    industries: everyPageUnder('industries', siteContext).map(linkTo),
    disclosures: disclosures(siteContext),
  };
}
