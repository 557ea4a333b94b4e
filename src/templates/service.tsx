import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { Page } from '../design/layout/Page';
import { usePage } from '../design/layout/use-page';

export default function ServiceTemplate({
  data,
}: PageProps<Queries.ServicePageQuery>): ReactElement {
  return <Page page={usePage(data)} />;
}

export const query = graphql`
  query ServicePage($route: String!) {
    entry(kind: { eq: "service" }, route: { eq: $route }) {
      view {
        ...View
      }
    }
  }
`;
