import GithubSlugger from 'github-slugger';
import type { Root } from 'hast';
import { describeFile } from '../files';
import { anchorsOf } from '../markdown/anchors';
import { finishProse, type Prose } from '../markdown/finish';
import { markdownToHtmlTree } from '../markdown/parse';
import type { Section, Surface } from '../schema/sections';
import { composeFindings } from './findings';
import { resolveRecord, type SiteContext } from './site-context';
import { composeListings, everyPageUnder } from './listings';
import { topLevel } from './nesting';
import { composeOffices } from './offices';
import { reservedIds } from './reserved-ids';
import { composeFields, type ShownSection } from './section-fields';
import { withSurfaces } from './surfaces';
import type { Teasers } from './teasers';

export type TranslatedSection = Section & { englishHeading?: string };

export interface PageContent {
  sections: readonly TranslatedSection[];
  body: Root;
  /** An article's form, which comes after all else that it holds. */
  form?: string;
  /** A legal page's date, shown beside its body. */
  updated?: string;
}

function withBodyPlaced({ sections, body }: PageContent): readonly Section[] {
  if (body.children.length === 0) return sections.filter(({ type }) => type !== 'body');
  return sections.some(({ type }) => type === 'body') ? sections : [...sections, { type: 'body' }];
}

/** A form's section has the form's heading and introduction, unless it has a heading of its own. */
function withFormHeading(section: TranslatedSection, { forms }: SiteContext): TranslatedSection {
  if (section.type !== 'form' || section.heading) return section;
  const { heading, englishHeading, intro } = forms?.(section.form) ?? {};
  return { intro, ...section, heading, englishHeading };
}

/** False for a section with nothing to list, which is left out with its heading. */
function hasItems(section: Section, siteContext: SiteContext): boolean {
  const { type } = section;
  if (type === 'services' || type === 'industries')
    return everyPageUnder(type, siteContext).length > 0;
  if (type === 'offices') return Boolean(siteContext.site.offices);
  return section.type !== 'entries' || Boolean(siteContext.lists?.teasersFor(section));
}

/**
 * Adds what a section shows from outside its own fields. Most show nothing more. The result's type
 * is what components get, so a component that needs something missing here does not compile.
 */
function withAdditions(
  section: ShownSection,
  siteContext: SiteContext,
  body: () => { prose: Prose; updated?: string },
) {
  if (section.type === 'services' || section.type === 'industries') {
    const pages = topLevel(everyPageUnder(section.type, siteContext), siteContext.values);
    // One card would stand alone, where its detailed form fills the band.
    const layout = pages.length === 1 && section.layout !== 'links' ? 'detailed' : section.layout;
    const details = layout === 'detailed';
    const art = details || (section.type === 'industries' && layout !== 'links');
    return { ...section, layout, items: composeListings(pages, { art, details }, siteContext) };
  }
  if (section.type === 'entries') {
    const teasers: Teasers = siteContext.lists?.teasersFor(section) ?? {
      layout: 'rows',
      items: [],
    };
    return { ...section, ...teasers };
  }
  if (section.type === 'offices') return { ...section, items: composeOffices(siteContext) };
  if (section.type === 'form') {
    const { gift, data } = siteContext.forms?.(section.form) ?? {};
    return { ...section, gift, data };
  }
  if (section.type === 'findings') return { ...section, ...composeFindings(section.items) };
  if (section.type === 'body') return { ...section, ...body(), type: 'prose' as const };
  if (section.type === 'text') {
    const { text, ...rest } = section;
    return { ...rest, prose: text, updated: undefined, type: 'prose' as const };
  }
  return section;
}

export type SectionView = ReturnType<typeof withAdditions> & {
  id?: string;
  englishId?: string;
  surface: Surface;
};

export function composeSections(content: PageContent, siteContext: SiteContext): SectionView[] {
  const { values, images } = siteContext;
  const slugger = new GithubSlugger();
  for (const id of reservedIds) slugger.slug(id);

  const prose = (tree: Root, heading?: string): Prose =>
    finishProse(tree, {
      values,
      englishValues: siteContext.original?.values,
      images,
      slugger,
      topLevel: heading ? 3 : 2,
      direction: siteContext.language.direction,
      tableLabel: siteContext.interface.labels.table,
      describeFile: (link) => describeFile(link, siteContext),
    });

  const last: Section[] = content.form ? [{ type: 'form', form: content.form }] : [];
  const placed = [...withBodyPlaced(content), ...last].map((each) =>
    withFormHeading(each, siteContext),
  );
  const unasked = (siteContext.lists?.related() ?? []).filter(
    ({ from }) => !placed.some((each) => each.type === 'entries' && each.from === from),
  );
  const sections = [...placed, ...unasked].filter((section) => hasItems(section, siteContext));

  return withSurfaces(sections).map(([section, surface]): SectionView => {
    const { englishHeading, ...written }: TranslatedSection = section;
    const [heading, inEnglish] = resolveRecord(
      ['heading' in written ? written.heading : undefined, englishHeading],
      values,
    );
    const anchors = heading && anchorsOf(slugger, heading, inEnglish);
    const own = composeFields(written, siteContext, (text) =>
      prose(markdownToHtmlTree(text), heading),
    );
    const body = () => ({ prose: prose(content.body, heading), updated: content.updated });
    return { ...withAdditions(own, siteContext, body), ...anchors, surface };
  });
}
