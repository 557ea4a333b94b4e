import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import type { VacancyListTool } from '../content/publishing/view';
import type { PageData } from '../layout/Page';
import { VacancyListPage } from '../publishing/VacancyListPage';

export default function Careers({ data }: PageProps<PageData<VacancyListTool>>): ReactElement {
  return <VacancyListPage page={data.entry.view} />;
}

export const query = graphql`
  query CareersPage($route: String!) {
    entry(route: { eq: $route }) {
      ...Page
    }
  }
`;
