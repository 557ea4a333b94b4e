import { iconMarkup, type IconName } from '../drawings/icons';
import { markdownToHtmlTree } from '../markdown/parse';
import type { Entry } from '../schema/kind';
import type { PageRecord } from '../schema/pages';
import { fillValues } from '../values';
import { composeArt } from './art';
import { composeChrome } from './chrome';
import { composeHead, type PageFacts } from './head';
import { resolveRecord, type SiteContext } from './site-context';
import { composeSections } from './sections';
import type { HeroView, PageView } from './view';

function composeHero(record: PageRecord, route: string, siteContext: SiteContext): HeroView {
  const { image, alt, drawing, ...words } = record.hero ?? {};
  const { heading = record.title, lead = record.description } = words;
  const isAbove = (address: string): boolean => address !== '' && route.startsWith(`${address}/`);
  const list = siteContext.shared.find((entry) => isAbove(entry.route));
  const inHeader = siteContext.interface.header.links.find(({ link }) => isAbove(link));
  const parent = inHeader
    ? { label: inHeader.label, link: inHeader.link }
    : list && {
        label: fillValues(String(list.record.title), siteContext.values),
        link: list.route,
      };
  const art = composeArt({ image, alt, drawing }, siteContext.images);
  return { ...words, heading, lead, parent, ...art };
}

function iconsIn(value: unknown): IconName[] {
  if (value === null || typeof value !== 'object') return [];
  const own = 'icon' in value && typeof value.icon === 'string' ? [value.icon as IconName] : [];
  return [...own, ...Object.values(value).flatMap(iconsIn)];
}

interface Additions<FeatureData> extends Pick<PageFacts, 'about' | 'openGraph' | 'ancestors'> {
  featureData: FeatureData;
  /** A date to show beside the body. */
  updated?: string;
}

type PageEntry<More = unknown> = Pick<
  Entry<PageRecord & { form?: string } & More>,
  'route' | 'record' | 'body'
>;

/** Composes a file into a page, with the extra data that its kind supplies. */
export function composePageWith<FeatureData>(
  { route, record: written, body }: PageEntry,
  siteContext: SiteContext,
  { featureData, updated, ...forHead }: Additions<FeatureData>,
): PageView<FeatureData> {
  const record = resolveRecord(written, siteContext.values);
  const { title, description, keywords = [title, siteContext.site.company], closing } = record;
  const { seoTitle, noindex } = record;
  const content = {
    sections: written.sections ?? [],
    form: written.form,
    body: markdownToHtmlTree(body),
    updated,
  };
  const sections = composeSections(content, siteContext);
  const hero = composeHero(record, route, siteContext);
  const { heading, parent } = hero;
  const icons = new Set(iconsIn([sections, featureData, closing]));
  return {
    route,
    title,
    head: composeHead(
      { route, title, seoTitle, noindex, description, keywords, heading, parent, ...forHead },
      siteContext,
    ),
    hero: { ...hero, ancestors: forHead.ancestors },
    sections,
    closing,
    featureData,
    chrome: composeChrome(siteContext),
    icons: [...icons].map((name) => ({ name, markup: iconMarkup(name) })),
  };
}

/** Composes a page that has no feature data. */
export const composePage = (entry: PageEntry, siteContext: SiteContext): PageView =>
  composePageWith(entry, siteContext, { featureData: undefined });

/** Composes a page whose feature data is the file's `tool` field. */
export const composeToolPage = <Words>(
  entry: PageEntry<{ tool: Words }>,
  siteContext: SiteContext,
): PageView<Words> =>
  composePageWith(entry, siteContext, {
    featureData: resolveRecord(entry.record.tool, siteContext.values),
  });

/** The page's Markdown, as HTML. */
export const textOf = ({ sections }: PageView): string =>
  sections.map((section) => (section.type === 'prose' ? section.prose.html : '')).join('');
