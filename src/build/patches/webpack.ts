import type { GatsbyNode } from 'gatsby';
import type { Configuration, RuleSetRule } from 'gatsby/webpack';
import { buildSettings } from '../settings';

// Gatsby's own Babel must still see the pages and the templates, to take their queries out.
const withoutQuery = /[\\/]src[\\/](content|design|features|lib)[\\/].*\.tsx?$/;

/** Spares the renderer of pages Gatsby's Babel, and leaves the packages for Node to load. */
function compileQuickly(webpack: Configuration): void {
  const rules = (webpack.module?.rules ?? []) as RuleSetRule[];
  for (const rule of rules) {
    const isBabel = rule.test instanceof RegExp && rule.test.test('.tsx');
    if (isBabel) rule.exclude = withoutQuery;
  }
  rules.push({ test: withoutQuery, loader: 'esbuild-loader', options: { target: 'node20' } });
  // Nothing here reaches a browser, so none of it is worth making smaller.
  webpack.optimization = { ...webpack.optimization, concatenateModules: false, usedExports: false };
  // The site has no theme, and looking for a shadow of each file is a fifth of this step.
  const plugins = webpack.resolve?.plugins?.filter(
    (each) => !/Shadowing/.test(`${each && each.constructor.name}`),
  );
  webpack.resolve = { ...webpack.resolve, plugins };
  const packages = /^(@emotion\/|(final-form|notistack|react-final-form|react-helmet)$)/;
  (webpack.externals as unknown[]).push(packages);
}

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = ({
  actions,
  stage,
  getConfig,
}) => {
  const webpack = (getConfig as () => Configuration)();
  // Writing webpack's cache would take as long as compiling.
  if (stage.startsWith('build')) Object.assign(webpack, { devtool: false, cache: false });
  if (stage === 'build-html') compileQuickly(webpack);
  // No page loads Gatsby's browser bundle, and compiling it would be a third of the build.
  if (stage === 'build-javascript') {
    webpack.entry = { app: 'data:text/javascript,' };
    webpack.optimization = { ...webpack.optimization, minimize: false };
  }

  // Under `npm run dev`, this chooses the code behind "#submit-enquiry".
  const { emailMode } = buildSettings();
  if (stage === 'develop') {
    webpack.resolve = { ...webpack.resolve, conditionNames: [emailMode, '...'] };
    // webpack caches resolved imports, so invalidate its cache when the mode changes.
    Object.assign(webpack.cache ?? {}, { version: emailMode });
  }
  actions.replaceWebpackConfig(webpack);
};
