import { graphql } from 'gatsby';

export { default } from '../templates/page';

export const query = graphql`
  query ScopePage($route: String!) {
    entry(route: { eq: $route }) {
      ...Page
    }
  }
`;
