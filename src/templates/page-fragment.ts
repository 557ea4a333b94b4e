import { graphql } from 'gatsby';

/** Gatsby finds this by itself and offers it to every page query. */
export const pageFragment = graphql`
  fragment Page on Entry {
    view {
      route
      title
      head
      hero
      sections
      closing
      contact
      goBack
      tool
      chrome
      icons
    }
  }
`;
