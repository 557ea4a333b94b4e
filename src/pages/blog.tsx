import { graphql } from 'gatsby';

export { default } from '../templates/page';

/** Also for the blog's later pages and its tags' pages, which come with a plan. */
export const query = graphql`
  query BlogPage($route: String!, $plan: JSON) {
    entry(route: { eq: $route }) {
      kind
      view(plan: $plan) {
        ...View
      }
    }
  }
`;
