import type { JobPosting } from 'schema-dts';
import { endOfDay, isOver, newestFirst, zoneOf } from '../../content/calendar';
import { artOf } from '../../content/compose/art';
import type { ComposeContext, Composer } from '../../content/compose/composer';
import { resolveRecord, sharedEntry, type SiteContext } from '../../content/compose/site-context';
import { composePage, composePageWith, textOf } from '../../content/compose/page';
import type { Fact, PageView } from '../../content/compose/view';
import { dayInWords } from '../../content/language/dates';
import { routeIn } from '../../content/language/language';
import { entriesOf } from '../../content/schema/kind';
import type { Section } from '../../content/schema/sections';
import { fill } from '../../lib/fill';
import { checkVacancy, countryFaults } from './check';
import { careersKind, vacancyKind, type Careers, type Vacancy } from './kind';
import type { EmploymentType } from './schema';
import type { VacancyData, VacancyListData, VacancySummary } from './view';

type Words = Careers['record']['tool'];

const employmentTypes: Record<EmploymentType, string> = {
  'Full-time': 'FULL_TIME',
  'Part-time': 'PART_TIME',
  Contract: 'CONTRACTOR',
  Temporary: 'TEMPORARY',
  Internship: 'INTERN',
};

const closesAtOf = (
  { record }: Vacancy,
  { site }: Pick<SiteContext, 'site'>,
): number | undefined =>
  record.closingDate ? endOfDay(record.closingDate, zoneOf(site)) : undefined;

function summarise(
  vacancy: Vacancy,
  words: Words,
  { values, language, site }: SiteContext,
): VacancySummary {
  const record = resolveRecord(vacancy.record, values);
  const { title, description, location, closingDate } = record;
  const facts: Fact[] = [
    { label: words.location, value: record.remote ? fill(words.remote, { location }) : location },
    { label: words.type, value: words.types[record.type] },
    { label: words.clearance, value: record.clearance },
    { label: words.salary, value: record.salary },
    {
      label: words.closingDate,
      value: closingDate && dayInWords(closingDate, language),
      day: closingDate,
    },
  ].filter(({ value }) => value);
  const draft = record.draft ? words.draft : undefined;
  const closesAt = closesAtOf(vacancy, { site });
  return { title, link: vacancy.route, description, facts, closesAt, draft };
}

function jobPosting(
  vacancy: Vacancy,
  html: string,
  words: Words,
  siteContext: SiteContext,
): JobPosting {
  const { url, company } = siteContext.site;
  const record = resolveRecord(vacancy.record, siteContext.values);
  const country = (record.country ?? words.country).toUpperCase();
  return {
    '@type': 'JobPosting',
    title: record.title,
    description: html,
    url: url + encodeURI(routeIn(siteContext.language.code, vacancy.route)),
    datePosted: record.date,
    validThrough: record.closingDate && `${record.closingDate}T23:59:59`,
    employmentType: employmentTypes[record.type],
    securityClearanceRequirement: record.clearance,
    hiringOrganization: {
      '@type': 'Organization',
      name: company,
      sameAs: `${url}/`,
      logo: `${url}/icon-512.png`,
    },
    jobLocation: {
      '@type': 'Place',
      address: {
        '@type': 'PostalAddress',
        addressLocality: record.location,
        addressCountry: country,
      },
    },
    ...(record.remote && {
      jobLocationType: 'TELECOMMUTE',
      applicantLocationRequirements: { '@type': 'Country', name: country },
    }),
  };
}

function composeVacancy(vacancy: Vacancy, siteContext: SiteContext): PageView<VacancyData> {
  const { route, record: careers } = sharedEntry(careersKind, siteContext);
  const words = resolveRecord(careers.tool, siteContext.values);
  const { facts, closesAt, draft } = summarise(vacancy, words, siteContext);
  const isOpen = !isOver(vacancy.record.closingDate, siteContext.today());

  // As typed, because shared values go into Markdown only after it is parsed.
  const { title, keywords = [title], howToApply: text = careers.tool.howToApply } = vacancy.record;
  const apply: Section[] = isOpen ? [{ type: 'text', heading: words.apply, text }] : [];
  const sections: Section[] = [{ type: 'body' }, ...apply];
  const record = {
    ...vacancy.record,
    keywords,
    hero: artOf(vacancy.record, careers.hero, careers.hero?.drawing),
    sections,
    form: isOpen ? vacancy.record.form : undefined,
  };
  const plain = composePage({ ...vacancy, record }, siteContext);

  const others = { label: words.others, link: route };
  const closed = { notice: words.closed, others, structuredData: plain.head.structuredData };
  return composePageWith({ ...vacancy, record }, siteContext, {
    featureData: { facts, draft, closesAt, closed },
    about: isOpen ? jobPosting(vacancy, textOf(plain), words, siteContext) : undefined,
  });
}

function composeVacancyList(
  careers: Careers,
  siteContext: SiteContext,
  { listed }: ComposeContext,
): PageView<VacancyListData> {
  const words = resolveRecord(careers.record.tool, siteContext.values);
  const day = siteContext.today();
  const vacancies = newestFirst(entriesOf(vacancyKind, listed), zoneOf(siteContext.site))
    .filter(({ record }) => !isOver(record.closingDate, day))
    .map((vacancy) => summarise(vacancy, words, siteContext));
  return composePageWith(careers, siteContext, {
    featureData: { heading: words.heading, vacancies },
  });
}

const careers: Composer<Careers, VacancyListData> = {
  compose: composeVacancyList,
  check: ({ record }) => countryFaults(record.tool.country, ['tool', 'country']),
};

const vacancy: Composer<Vacancy, VacancyData> = {
  compose: composeVacancy,
  check: checkVacancy,
  formsCloseAt: closesAtOf,
};

export const careersComposers = { careers, vacancy };
