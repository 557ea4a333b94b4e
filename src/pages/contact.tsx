import { graphql, type PageProps } from 'gatsby';
import type { ReactElement } from 'react';
import { inLayout } from '../design/layout/Layout';
import { usePage } from '../design/layout/use-page';
import { LiveContact } from '../features/forms/ui/LiveContact';

const Page = inLayout(LiveContact);

export default function Contact({ data }: PageProps<Queries.ContactPageQuery>): ReactElement {
  return <Page page={usePage(data)} />;
}

export const query = graphql`
  query ContactPage($route: String!) {
    entry(route: { eq: $route }) {
      ...Page
    }
  }
`;
