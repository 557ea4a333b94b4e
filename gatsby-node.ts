import { build } from './src/build/compiled';

// In the order that Gatsby calls them. src/build/index.ts says where each one is.
export const {
  onPreInit,
  createSchemaCustomization,
  sourceNodes,
  onCreateNode,
  createResolvers,
  createPages,
  onCreatePage,
  preprocessSource,
  onPreBuild,
  onCreateWebpackConfig,
  onCreateDevServer,
  onPostBuild,
} = build;
