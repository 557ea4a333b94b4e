import type { GatsbyNode } from 'gatsby';
import { loadContent } from '../content/read/load';
import { formatProblems, hasErrors } from '../content/read/problem';
import { bundleServer } from './bundle-server';
import { composeRelayContent } from './relay-content';
import { buildSettings } from './settings';

/** Runs before Gatsby compiles src/api, which imports the bundle that this writes. */
export const onPreInit: GatsbyNode['onPreInit'] = async ({ reporter }) => {
  const { siteUrl, emailMode } = buildSettings();
  const { entries, problems } = loadContent('content');
  if (hasErrors(problems)) reporter.panicOnBuild(formatProblems(problems));
  if (emailMode === 'direct') {
    reporter.warn('Direct mode publishes GATSBY_EMAIL_API_KEY: every visitor can read and use it.');
  }
  await bundleServer(process.cwd(), composeRelayContent(entries, siteUrl));
};
