import { awaitsConsent } from '../../content/calendar';
import type { Article } from 'schema-dts';
import { artOf } from '../../content/compose/art';
import { publisherOf } from '../../content/compose/authors';
import type { CheckContext, Composer } from '../../content/compose/composer';
import { addressOf } from '../../content/compose/head';
import { resolveRecord, sharedRecord, type SiteContext } from '../../content/compose/site-context';
import { listComposer } from '../../content/compose/list-page';
import { composePageWith } from '../../content/compose/page';
import type { TranslatedSection } from '../../content/compose/sections';
import type { ArticleData, Fact, PageView } from '../../content/compose/view';
import { composePicture, type PictureView } from '../../content/images/picture';
import type { FieldFault } from '../../content/problem';
import type { Action } from '../../content/schema/fields';
import { fillValues, pageNamed } from '../../content/values';
import { quote } from '../../content/wording';
import { caseStudyListKind, type CaseStudy } from './kind';

export interface CaseStudyData
  extends ArticleData, Pick<CaseStudy['record'], 'results' | 'quotation'> {
  picture?: PictureView;
}

const subjects = ['services', 'industries'] as const;

/** The pages that a field names. One with no translation keeps its English title. */
function pagesIn(
  { record }: CaseStudy,
  field: (typeof subjects)[number],
  siteContext: SiteContext,
): Action[] {
  const known = [...siteContext.shared, ...(siteContext.original?.shared ?? [])];
  return (record[field] ?? []).flatMap((typed) => {
    const page = known.find(({ route }) => route === pageNamed(typed, siteContext.values));
    return page
      ? { label: fillValues(String(page.record.title), siteContext.values), link: page.route }
      : [];
  });
}

function compose(study: CaseStudy, siteContext: SiteContext): PageView<CaseStudyData> {
  const { tool: words, hero: listHero } = sharedRecord(caseStudyListKind, siteContext);
  const { tool: english } = sharedRecord(caseStudyListKind, siteContext.original ?? siteContext);
  const resolved = resolveRecord(study.record, siteContext.values);
  const { title, description, client, duration, results, quotation, image, alt } = resolved;
  const facts: Fact[] = [
    { label: words.client, value: client },
    { label: words.industry, links: pagesIn(study, 'industries', siteContext) },
    { label: words.services, links: pagesIn(study, 'services', siteContext) },
    { label: words.duration, value: duration },
  ];
  const parts = (['challenge', 'work', 'outcome'] as const).flatMap((part): TranslatedSection[] => {
    // As typed, because shared values go into Markdown only after it is parsed.
    const text = study.record[part];
    return text
      ? [{ type: 'text', heading: words[part], englishHeading: english[part], text }]
      : [];
  });

  const { closing = siteContext.interface.closing } = study.record;
  const hero = artOf(study.record, listHero, 'breach');
  const record = { ...study.record, hero, sections: parts, closing };
  const about: Article = {
    '@type': 'Article',
    headline: title,
    description,
    datePublished: resolved.date,
    author: publisherOf(siteContext),
    mainEntityOfPage: addressOf(study.route, siteContext),
  };
  const picture = image ? composePicture(image, alt, siteContext.images) : undefined;
  const draft = resolved.draft || awaitsConsent(resolved) ? words.draft : undefined;
  return composePageWith({ ...study, record }, siteContext, {
    featureData: { facts, results, quotation, picture, draft },
    about,
    openGraph: { 'og:type': 'article' },
  });
}

function check({ record }: CaseStudy, { hasPage, values = new Map() }: CheckContext): FieldFault[] {
  const strays = subjects.flatMap((field) =>
    (record[field] ?? []).flatMap((typed, index) => {
      const link = pageNamed(typed, values);
      // The link check already reports a page that does not exist.
      if (hasPage(link) ? link.startsWith(`/${field}/`) : /^\/[^#?]*$/.test(link)) return [];
      return { path: [field, index], message: `${quote(link)} is not a page under /${field}.` };
    }),
  );
  if (record.draft || !awaitsConsent(record)) return strays;
  const message =
    'This page is not published. Once the client approves it in writing, set "consent: true".';
  return [...strays, { path: ['consent'], message, warning: 'consent' }];
}

const caseStudy: Composer<CaseStudy, CaseStudyData> = {
  compose,
  check,
  checkForLaunch({ record }) {
    const message =
      'Even an unnamed client may be recognised. Once they approve this page in writing, set "consent: true".';
    return record.consent || record.draft || awaitsConsent(record)
      ? []
      : [{ path: ['consent'], message }];
  },
  teasers: {
    layout: 'stories',
    of(study, siteContext) {
      const { title, description, client, results, draft } = resolveRecord(
        study.record,
        siteContext.values,
      );
      return {
        ...{ title, description, link: study.route, label: client, figure: results?.[0] },
        notes: pagesIn(study, 'services', siteContext).map(({ label }) => label),
        draft:
          draft || awaitsConsent(study.record)
            ? sharedRecord(caseStudyListKind, siteContext).tool.draft
            : undefined,
      };
    },
    appearsOn: (study, siteContext) =>
      subjects.flatMap((field) => pagesIn(study, field, siteContext)).map(({ link }) => link),
  },
};

export const caseStudyComposers = { caseStudies: listComposer('survey'), caseStudy };
