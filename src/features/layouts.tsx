import type { ComponentType, ReactElement } from 'react';
import type { PageView } from '../content/compose/view';
import type { Interactive } from '../design/layout/hydrate-main';
import { Layout } from '../design/layout/Layout';
import { Page } from '../design/layout/Page';
import { AdvisoryPage } from './advisories/ui/AdvisoryPage';
import { PostListPage } from './blog/ui/PostListPage';
import { PostPage } from './blog/ui/PostPage';
import { VacancyListPage } from './careers/ui/VacancyListPage';
import { VacancyPage } from './careers/ui/VacancyPage';
import { CaseStudyPage } from './case-studies/ui/CaseStudyPage';
import type { composers } from './composers';
import * as contact from './forms/ui/hydrate-contact';
import * as deadlines from './deadlines/ui/hydrate-deadlines';
import { EmergencyPage } from './emergency/ui/EmergencyPage';
import { EventListPage } from './events/ui/EventListPage';
import { EventPage } from './events/ui/EventPage';
import type { AnyKind, PageKind } from './kinds';
import { NotFoundPage } from './pages/ui/NotFoundPage';
import { PersonPage } from './people/ui/PersonPage';
import * as scope from './scope/ui/hydrate-scope';
import * as search from './search/ui/hydrate-search';

type Composed<Name extends PageKind> = ReturnType<(typeof composers)[Name]['compose']>;

/** The component for each kind. Its props must match what the kind's composer returns. */
const layouts: {
  [Name in PageKind]: Name extends Extract<AnyKind, { interactive: true }>['name']
    ? Interactive<Composed<Name>['featureData']>
    : ComponentType<{ page: Composed<Name> }>;
} = {
  page: Page,
  legal: Page,
  notFound: NotFoundPage,
  service: Page,
  industry: Page,
  blog: PostListPage,
  post: PostPage,
  caseStudies: Page,
  caseStudy: CaseStudyPage,
  team: Page,
  person: PersonPage,
  advisories: Page,
  advisory: AdvisoryPage,
  events: EventListPage,
  event: EventPage,
  careers: VacancyListPage,
  vacancy: VacancyPage,
  emergency: EmergencyPage,
  contact,
  search,
  deadlines,
  scope,
};

/** A whole page, from what the composer of this kind returned. */
export function PageOfKind({ kind, page }: { kind: string; page: PageView }): ReactElement {
  const Own = layouts[kind as PageKind] as Interactive<unknown> | ComponentType<{ page: PageView }>;
  if (!('Main' in Own)) return <Own page={page} />;
  return (
    <Layout page={page}>
      <Own.Main page={page} />
    </Layout>
  );
}
