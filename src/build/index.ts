// All that gatsby-config.ts, gatsby-node.ts and the local plugins use. They get it from compiled.ts.
export { checkSite, formatProblems, hasErrors } from '../check';
export { identify } from '../engine/read/identify';
export { isDeveloping, watchContent } from './develop';
export { onCreateDevServer, onPreBuild } from './editor';
export { onCreateNode } from './entry-nodes';
export { createResolvers, createSchemaCustomization } from './graphql';
export { headerRules } from './headers';
export { createPages, onCreatePage } from './pages';
export { cleanMarkdown } from './patches/clean-markdown';
export { netlifyAdapter } from './patches/netlify';
export { onCreateWebpackConfig } from './patches/webpack';
export { onPostBuild } from './post-build';
export { onPreInit, sourceNodes } from './prepare';
export { preprocessSource } from './query-sources';
export { buildSettings, scriptSettings } from './settings';
export { sitemapOptions } from './sitemap';
