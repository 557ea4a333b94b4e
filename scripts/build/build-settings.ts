import { readHosted } from '../../src/cms/settings';
import { readAddress, readText, type Environment } from '../../src/lib/environment';
import { Failure } from '../../src/lib/failure';

const builtIn = /^(SITE_URL$|NETLIFY(_LOCAL)?$|CMS_|GATSBY_(?!TELEMETRY_))/;

/** The settings that end up in the built files. */
export function buildSettings(env: Environment): Environment {
  const names = Object.keys(env).filter((name) => builtIn.test(name) && readText(env, name));
  return Object.fromEntries(names.sort().map((name) => [name, readText(env, name)]));
}

export function checkBuildSettings(env: Environment): void {
  const siteUrl = readAddress(env, 'SITE_URL', ['https', 'http']);
  if (siteUrl && new URL(siteUrl).href !== `${new URL(siteUrl).origin}/`) {
    throw new Failure('SITE_URL must be an origin with no path, such as https://www.example.com.');
  }

  const mode = readText(env, 'GATSBY_EMAIL_MODE') ?? 'relay';
  if (mode !== 'relay' && mode !== 'direct') {
    throw new Failure(`GATSBY_EMAIL_MODE must be relay or direct, not ${JSON.stringify(mode)}.`);
  }
  if (mode === 'direct' && !readText(env, 'GATSBY_EMAIL_API_KEY')) {
    throw new Failure('GATSBY_EMAIL_MODE=direct needs GATSBY_EMAIL_API_KEY.');
  }
  readAddress(env, 'GATSBY_EMAIL_API_URL', ['https', 'http']);
  readHosted(env);
}

/** Leaves out empty settings, so that no code in the build has to tell empty from unset. */
export function gatsbyEnvironment(env: Environment, nodeEnv: string): NodeJS.ProcessEnv {
  const others = Object.entries(env).filter(([name]) => !builtIn.test(name));
  return {
    ...Object.fromEntries(others),
    ...buildSettings(env),
    NODE_ENV: nodeEnv,
    // With more room for short-lived objects, a build spends less time collecting them.
    NODE_OPTIONS: `--max-semi-space-size=64 ${env.NODE_OPTIONS ?? ''}`.trim(),
    GATSBY_TELEMETRY_DISABLED: '1',
    GATSBY_FEEDBACK_DISABLED: '1',
    NO_UPDATE_NOTIFIER: '1',
  };
}
