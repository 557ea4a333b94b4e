import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import type { VacancyTool } from '../content/publishing/view';
import type { PageData } from '../layout/Page';
import { VacancyPage } from '../publishing/VacancyPage';

export default function Vacancy({ data }: PageProps<PageData<VacancyTool>>): ReactElement {
  return <VacancyPage page={data.entry.view} />;
}

export const query = graphql`
  query VacancyPage($route: String!) {
    entry(route: { eq: $route }) {
      ...Page
    }
  }
`;
