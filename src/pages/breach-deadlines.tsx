import { graphql } from 'gatsby';

export { default } from '../templates/page';

export const query = graphql`
  query DeadlinesPage($route: String!) {
    entry(route: { eq: $route }) {
      ...Page
    }
  }
`;
