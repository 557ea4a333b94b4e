import type { Composer } from '../../content/compose/composer';
import type { SiteContext } from '../../content/compose/site-context';
import { composePage, composePageWith } from '../../content/compose/page';
import type { SectionView } from '../../content/compose/view';
import { english } from '../../content/language/language';
import type { EntryOf } from '../../content/schema/kind';
import { fillValues } from '../../content/values';
import { html } from '../../lib/html';
import type { legalKind, notFoundKind } from './kind';

/** Starts a translated legal page with the notice that the English version governs. */
function withGoverningText(
  sections: SectionView[],
  route: string,
  siteContext: SiteContext,
): SectionView[] {
  const { notice, original } = siteContext.interface.legalTranslation;
  const { markup } = html`<p class="notice">
    ${notice} <a href="${route}" hreflang="${english.code}">${original}</a>
  </p>`;
  const first = sections.find((section) => section.type === 'prose');
  if (!first)
    return [
      { type: 'prose', surface: 'paper', prose: { html: markup, headings: [] } },
      ...sections,
    ];
  const noticed = { ...first, prose: { ...first.prose, html: markup + first.prose.html } };
  return sections.map((section) => (section === first ? noticed : section));
}

const legal: Composer<EntryOf<typeof legalKind>> = {
  compose(entry, siteContext) {
    const updated = fillValues(entry.record.updated, siteContext.values);
    const page = composePageWith(entry, siteContext, { featureData: undefined, updated });
    if (!siteContext.original) return page;
    return { ...page, sections: withGoverningText(page.sections, entry.route, siteContext) };
  },
  checkForLaunch({ record }) {
    const message =
      'This page is not marked as reviewed. Once a lawyer approves it, set "reviewed: true".';
    return record.reviewed ? [] : [{ path: ['reviewed'], message }];
  },
};

export interface NotFoundData {
  goBack: string;
}

const notFound: Composer<EntryOf<typeof notFoundKind>, NotFoundData> = {
  compose: (entry, siteContext) =>
    composePageWith(entry, siteContext, {
      featureData: { goBack: fillValues(entry.record.goBack, siteContext.values) },
    }),
};

export const pageComposers = { page: { compose: composePage }, legal, notFound };
