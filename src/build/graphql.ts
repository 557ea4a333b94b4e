import type { GatsbyNode } from 'gatsby';
import { heroView, pageView } from '../content/compose/view';
import { action } from '../content/schema/fields';
import { closing } from '../content/schema/pages';
import { graphqlTypesOf } from './graphql-types';
import { resolveEntry } from './resolve-entry';
import { resolveView } from './resolve-view';

const fromSchemas = graphqlTypesOf({
  PageView: pageView,
  Hero: heroView,
  Closing: closing,
  Action: action,
});

// Declared, not inferred: a field that no file happens to use must not break a query.
const types = `
  type MarkdownRemarkFrontmatter @dontInfer { title: String description: String }
  type MarkdownRemark implements Node @dontInfer { frontmatter: MarkdownRemarkFrontmatter }
  type SiteFact implements Node @dontInfer { id: ID! }

  type Entry implements Node @dontInfer @childOf(types: ["MarkdownRemark"]) {
    kind: String! route: String! englishRoute: String! language: String!
  }
`;

export const createSchemaCustomization: GatsbyNode['createSchemaCustomization'] = ({ actions }) => {
  actions.createTypes([...fromSchemas, types]);
};

export const createResolvers: GatsbyNode['createResolvers'] = ({ createResolvers }) => {
  (createResolvers as (resolvers: object) => void)({
    Entry: { view: { type: 'PageView', args: { generated: 'JSON' }, resolve: resolveView } },
    Query: { entry: { resolve: resolveEntry } },
  });
};
