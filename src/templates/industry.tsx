import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { Page } from '../design/layout/Page';
import { usePage } from '../design/layout/use-page';

export default function IndustryTemplate({
  data,
}: PageProps<Queries.IndustryPageQuery>): ReactElement {
  return <Page page={usePage(data)} />;
}

export const query = graphql`
  query IndustryPage($route: String!) {
    entry(kind: { eq: "industry" }, route: { eq: $route }) {
      view {
        ...View
      }
    }
  }
`;
