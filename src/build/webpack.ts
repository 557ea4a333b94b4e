import path from 'node:path';
import type { GatsbyNode } from 'gatsby';
import { buildSettings } from './settings';

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = ({ actions, stage }) => {
  // Chosen here and not by an `if`, so that a relay build cannot ship the direct code.
  const submit = path.resolve(`src/contact/submit-${buildSettings().emailMode}.ts`);
  actions.setWebpackConfig({ resolve: { alias: { '#submit-enquiry': submit } } });
  if (stage === 'build-javascript') actions.setWebpackConfig({ devtool: false });
};
