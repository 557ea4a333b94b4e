import { graphql } from 'gatsby';

/** Gatsby finds these by itself and offers them to every page query. */
export const pageFragment = graphql`
  fragment Page on Entry {
    view {
      ...View
    }
  }

  fragment View on PageView {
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
`;
