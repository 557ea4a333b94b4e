import type { GatsbyNode } from 'gatsby';
import type { Configuration } from 'gatsby/webpack';
import { buildSettings } from '../settings';

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = ({
  actions,
  stage,
  getConfig,
}) => {
  const webpack = (getConfig as () => Configuration)();
  if (stage.startsWith('build')) webpack.devtool = false;
  // No page loads Gatsby's browser bundle, and compiling it would be a third of the build.
  if (stage === 'build-javascript') webpack.entry = { app: 'data:text/javascript,' };

  // Under `npm run dev`, this chooses the code behind "#submit-enquiry".
  const { emailMode } = buildSettings();
  if (stage === 'develop')
    webpack.resolve = { ...webpack.resolve, conditionNames: [emailMode, '...'] };
  // webpack caches resolved imports, so invalidate its cache when the mode changes.
  if (typeof webpack.cache === 'object' && webpack.cache.type === 'filesystem') {
    webpack.cache.version = emailMode;
  }
  actions.replaceWebpackConfig(webpack);
};
