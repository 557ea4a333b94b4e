import { join, relative } from 'node:path';
import {
  checkSite,
  formatProblems,
  hasErrors,
  launchProblems,
  launchSummary,
  type Content,
} from '../../src/check';
import type { Environment } from '../../src/lib/environment';
import { Failure } from '../../src/lib/failure';
import { launchTool, mustSucceed, projectRoot } from '../lib/processes';
import { checkBuildSettings, gatsbyEnvironment } from './build-settings';
import { fingerprintSources, isUpToDate, writeStamp } from './build-stamp';
import { isClosedPreview, writeClosedPreview } from './closed-preview';
import { distrustCache, prepareCache } from './gatsby-cache';
import { gatsbyStep, plainLogger } from './gatsby-step';
import { keepingLastGood } from './last-good';

async function checkContentOf(root: string, env: Environment): Promise<Content> {
  const directory = join(root, 'content');
  const content = await checkSite(directory, env);
  const { problems } = content;
  const report = formatProblems(problems, { directory: relative(projectRoot, directory) });
  if (hasErrors(problems)) throw new Failure(`${report}\n\nNothing was built.`);
  if (problems.length > 0) console.warn(report);
  const beforeLaunch = launchSummary(launchProblems(content));
  if (beforeLaunch) console.warn(beforeLaunch);
  return content;
}

const secrets = [
  'EMAIL_API_KEY',
  'REDIS_URL',
  'SMTP_URL',
  'ENQUIRY_WEBHOOK_URL',
  'ENQUIRY_WEBHOOK_SECRET',
  'NETLIFY_BUILD_HOOK',
];

interface BuildOptions {
  /** Shows Gatsby's progress and warnings in place of its whole output. */
  quiet?: boolean;
}

async function runGatsby(root: string, env: Environment, { quiet }: BuildOptions): Promise<void> {
  // Gatsby copies its whole environment into the caches under .cache/.
  const withoutSecrets = {
    ...env,
    ...Object.fromEntries(secrets.map((name) => [name, undefined])),
  };
  const options = {
    cwd: root,
    env: { ...gatsbyEnvironment(withoutSecrets, 'production'), ...(quiet && plainLogger) },
    ownGroup: true,
    step: quiet ? gatsbyStep : undefined,
  };
  try {
    await mustSucceed(launchTool('gatsby', ['build'], options), 'The build failed.');
  } catch (error) {
    // The cache now lists pages that are missing from public/.
    distrustCache(root);
    throw error;
  }
}

export async function buildSite(
  root: string,
  env: Environment,
  options: BuildOptions = {},
): Promise<void> {
  checkBuildSettings(env);
  if (options.quiet) console.log('Checking the content…');
  const content = await checkContentOf(root, env);
  if (isClosedPreview(env)) return writeClosedPreview(root);

  // Hash before building, so that an edit made during the build marks it as stale.
  const sources = fingerprintSources(root, env, content);
  await keepingLastGood(root, async () => {
    prepareCache(root, env, 'build', content);
    await runGatsby(root, env, options);
    writeStamp(root, sources);
  });
}

export async function buildIfStale(
  root: string,
  env: Environment,
  options: BuildOptions = {},
): Promise<void> {
  if (!isUpToDate(root, env)) await buildSite(root, env, options);
  else if (options.quiet) console.log('The last build is up to date.');
}
