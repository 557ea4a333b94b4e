import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import type { SearchWords } from '../content/schema/search';
import type { PageData } from '../layout/Page';
import { SearchPage } from '../search/SearchPage';

export default function Search({ data, location }: PageProps<PageData<SearchWords>>): ReactElement {
  return <SearchPage page={data.entry.view} visit={location.key} />;
}

export const query = graphql`
  query SearchPage($route: String!) {
    entry(route: { eq: $route }) {
      ...Page
    }
  }
`;
