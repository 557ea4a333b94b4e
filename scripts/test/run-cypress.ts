import type { Environment } from '../../src/lib/environment';
import { localMailOnly } from '../build/build-example';
import { findChromium } from '../lib/chromium';
import { launchTool, mustSucceed } from '../lib/processes';

/** Overrides the shell's settings, so that tests hit no real provider, Redis or rate limit. */
export const isolated: Environment = {
  ...localMailOnly,
  EMAIL_RATE_LIMIT: '100',
  EMAIL_DAILY_LIMIT: '0',
  RATE_LIMIT_PER_CLIENT: '100000',
  RATE_LIMIT_PER_RECIPIENT: '100000',
};

/** Prefers Chromium: Cypress's Electron sometimes stops rendering, which fails all later tests. */
async function browserArgs(args: string[]): Promise<string[]> {
  if (args.some((arg) => /^(-b|--browser)\b/.test(arg))) return [];
  const chromium = await findChromium();
  if (!chromium) console.warn('No Chromium or Chrome was found, so the journeys run in Electron.');
  return chromium ? ['--browser', chromium] : [];
}

export async function runCypress(
  args: string[],
  baseUrl: string,
  given: Environment,
): Promise<void> {
  const env = {
    ...process.env,
    ...isolated,
    ...given,
    CYPRESS_BASE_URL: baseUrl,
    CYPRESS_CRASH_REPORTS: '0',
  };
  const browser = await browserArgs(args);
  const cypress = launchTool('cypress', [...args, ...browser], { env, ownGroup: true });
  await mustSucceed(cypress, 'The journeys failed. Reports and screenshots are in reports/.');
}
