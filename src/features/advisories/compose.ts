import type { TechArticle } from 'schema-dts';
import { artOf } from '../../content/compose/art';
import { composeAuthors, creatorsOf, publisherOf } from '../../content/compose/authors';
import type { Composer } from '../../content/compose/composer';
import { addressOf } from '../../content/compose/head';
import { resolveRecord, sharedRecord, type SiteContext } from '../../content/compose/site-context';
import { listComposer } from '../../content/compose/list-page';
import { composePageWith } from '../../content/compose/page';
import type { SeverityView, Teaser } from '../../content/compose/teasers';
import type { ArticleData, Fact, PageView } from '../../content/compose/view';
import { dayInWords } from '../../content/language/dates';
import type { EntryOf } from '../../content/schema/kind';
import { html } from '../../lib/html';
import { checkAdvisory } from './check';
import { scoreOf, severityOf } from './cvss';
import { advisoryListKind, type Advisory, type AdvisoryWords } from './kind';

type Fields = Advisory['record'];

export interface AdvisoryData
  extends ArticleData, Pick<Fields, 'cvss' | 'affected' | 'references'> {
  severity?: SeverityView;
  timeline?: { day: string; date: string; event: string }[];
  words: AdvisoryWords;
}

const cveLink = (id: string): string => `https://www.cve.org/CVERecord?id=${id}`;

function severityIn({ cvss, severity }: Fields, words: AdvisoryWords): SeverityView | undefined {
  const score = cvss ? scoreOf(cvss) : undefined;
  const level = severity ?? (score === undefined ? undefined : severityOf(score));
  return level && { level, name: words.severities[level], score: score?.toFixed(1) };
}

function teaserOf({ record, route }: Advisory, siteContext: SiteContext): Teaser {
  const { tool: words } = sharedRecord(advisoryListKind, siteContext);
  const {
    title,
    description,
    date,
    reference,
    cves = [],
    draft,
  } = resolveRecord(record, siteContext.values);
  return {
    ...{ title, description, link: route, day: date, date: dayInWords(date, siteContext.language) },
    notes: [reference ?? [], cves].flat(),
    severity: severityIn(record, words),
    draft: draft ? words.draft : undefined,
  };
}

/** What a reader of the feed needs before the text. */
function feedLead(
  { cves = [], cvss, affected = [] }: Fields,
  { severity, words }: Pick<AdvisoryData, 'severity' | 'words'>,
): string {
  const lines = [
    [severity?.name, severity?.score, cvss, ...cves].filter(Boolean).join(' · '),
    ...affected.map(({ product, versions, fixed }) =>
      [`${product} ${versions}`, fixed ? `${words.fixed} ${fixed}` : words.notFixed].join(' · '),
    ),
  ];
  return html`${lines.filter(Boolean).map((line) => html`<p>${line}</p>`)}`.markup;
}

function compose(advisory: Advisory, siteContext: SiteContext): PageView<AdvisoryData> {
  const { tool: words, hero } = sharedRecord(advisoryListKind, siteContext);
  const fields = resolveRecord(advisory.record, siteContext.values);
  const {
    title,
    description,
    date,
    updated,
    reference,
    cves = [],
    cvss,
    affected,
    references,
  } = fields;
  const { severity, draft } = teaserOf(advisory, siteContext);
  const authors = composeAuthors(advisory.record, siteContext);
  const inWords = (day: string): string => dayInWords(day, siteContext.language);

  const facts: Fact[] = [
    { label: words.reference, value: reference },
    { label: words.cves, links: cves.map((id) => ({ label: id, link: cveLink(id) })) },
    { label: words.published, value: inWords(date), day: date },
    { label: words.updated, value: updated && inWords(updated), day: updated },
    { label: words.credit, links: authors },
  ];
  const timeline = fields.timeline
    ?.map(({ date: day, event }) => ({ day, date: inWords(day), event }))
    .sort((a, b) => a.day.localeCompare(b.day));
  const feed = {
    authors: authors.map(({ label }) => label),
    tags: cves,
    lead: feedLead(fields, { severity, words }),
  };
  const about: TechArticle = {
    '@type': 'TechArticle',
    headline: title,
    description,
    identifier: reference,
    datePublished: date,
    dateModified: updated,
    author: creatorsOf(authors, siteContext),
    publisher: publisherOf(siteContext),
    about: cves.map((id) => ({ '@type': 'Thing', name: id, sameAs: cveLink(id) })),
    mainEntityOfPage: addressOf(advisory.route, siteContext),
  };
  const record = {
    keywords: [title, ...cves],
    closing: siteContext.interface.closing,
    ...advisory.record,
    hero: artOf(advisory.record, hero, hero?.drawing ?? 'breach'),
  };
  return composePageWith({ ...advisory, record }, siteContext, {
    featureData: { facts, draft, feed, severity, cvss, affected, timeline, references, words },
    about,
    openGraph: { 'og:type': 'article', 'article:published_time': date },
  });
}

const advisories: Composer<EntryOf<typeof advisoryListKind>> = {
  compose(entry, siteContext, context) {
    const { hero, tool } = entry.record;
    const actions = [...(hero?.actions ?? []), { label: tool.feed, link: advisoryListKind.feed }];
    const record = { ...entry.record, hero: { ...hero, actions } };
    return listComposer('signal').compose({ ...entry, record }, siteContext, context);
  },
};

const advisory: Composer<Advisory, AdvisoryData> = {
  compose,
  check: checkAdvisory,
  teasers: {
    layout: 'rows',
    of: teaserOf,
    appearsOn: ({ record }, siteContext) =>
      composeAuthors(record, siteContext).flatMap(({ link }) => link ?? []),
  },
};

export const advisoryComposers = { advisories, advisory };
