import path from 'node:path';
import type { GatsbyConfig } from 'gatsby';
import { build } from './src/build/compiled';

const { buildSettings, headerRules, identify, isDeveloping } = build;
const { netlifyAdapter, scriptSettings, sitemapOptions } = build;

const content = path.resolve('content');
const isNoPage = (file: string): boolean =>
  ['ignored', 'file', 'redirects'].includes(identify(path.relative(content, file)).role);

const settings = buildSettings();
const headers = headerRules(settings, scriptSettings().counterScript);

const config: GatsbyConfig = {
  trailingSlash: 'never',
  jsxRuntime: 'automatic',
  jsxImportSource: '@emotion/react',
  // The build's types are committed, so that a fresh clone compiles. Those of `npm run dev` differ.
  graphqlTypegen: !isDeveloping() && {
    generateOnBuild: true,
    typesOutputPath: 'types/gatsby.d.ts',
    documentSearchPaths: ['./src/build/pages.ts'],
  },
  headers,
  adapter: settings.netlify ? netlifyAdapter(headers) : undefined,
  plugins: [
    {
      resolve: 'gatsby-source-filesystem',
      options: { name: 'content', path: content, ignore: [isNoPage] },
    },
    // It must come before the transformer, which reads the text that it leaves.
    'clean-markdown',
    'gatsby-transformer-remark',
    ...(isDeveloping() ? ['live-check'] : []),
    // Inline source maps make small files look large, and webpack would split each one out.
    { resolve: 'gatsby-plugin-emotion', options: { sourceMap: false } },
    'gatsby-plugin-react-helmet',
    { resolve: 'gatsby-plugin-sitemap', options: sitemapOptions },
  ],
};

export default config;
