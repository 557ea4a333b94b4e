import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { usePage } from '../design/layout/use-page';
import { PageOfKind } from '../features/layouts';

export default function PageTemplate({ data }: PageProps<Queries.AnyPageQuery>): ReactElement {
  return <PageOfKind page={usePage(data)} kind={data.entry?.kind ?? ''} />;
}

export const query = graphql`
  query AnyPage($route: String!, $generated: JSON) {
    entry(route: { eq: $route }) {
      kind
      view(generated: $generated) {
        ...View
      }
    }
  }
`;
