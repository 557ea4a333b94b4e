import type { TransformOptions } from '@babel/core';

/** The transform of gatsby-plugin-emotion alone, so that pages and scripts name each class alike. */
export const emotionTransform: TransformOptions = {
  configFile: false,
  babelrc: false,
  parserOpts: { plugins: ['typescript', 'jsx'] },
  plugins: [['@emotion', { sourceMap: false, autoLabel: 'dev-only', cssPropOptimization: true }]],
};

export const styledSource = /[\\/]src[\\/](design|features)[\\/].*\.tsx?$/;
