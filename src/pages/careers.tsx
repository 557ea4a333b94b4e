import { graphql } from 'gatsby';

export { default } from '../templates/page';

export const query = graphql`
  query CareersPage($route: String!) {
    entry(route: { eq: $route }) {
      ...Page
    }
  }
`;
