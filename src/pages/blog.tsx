import { graphql } from 'gatsby';

export { default } from '../templates/page';

/** Also for the blog's later pages and its tags' pages, which have no file of their own. */
export const query = graphql`
  query BlogPage($route: String!, $generated: JSON) {
    entry(route: { eq: $route }) {
      kind
      view(generated: $generated) {
        ...View
      }
    }
  }
`;
