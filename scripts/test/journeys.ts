import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sharedRecord } from '../../src/content/compose/site-context';
import { mailboxKey } from '../../src/email/mailbox';
import { formKind } from '../../src/features/forms/kind';
import { readAddress } from '../../src/lib/environment';
import { Failure } from '../../src/lib/failure';
import { buildExample } from '../build/build-example';
import { availablePort } from '../lib/ports';
import { projectRoot } from '../lib/processes';
import { startServer, type RunningServer } from '../lib/start-server';
import { buildDirectVariant } from './direct-variant';
import { joinedSpecs } from './joined-specs';
import { buildRealSite, readRealSiteContext } from './real-site';
import { isolated, runCypress } from './run-cypress';

// Rendering Cypress's command log slows a headless run.
const modeArgs = { run: ['run', '--e2e', '--no-runner-ui'], open: ['open', '--e2e'] };

/** Each folder of cypress/e2e, with the build that it runs on. */
const builds = {
  example: buildExample,
  'direct-mode': buildDirectVariant,
  'any-content': buildRealSite,
  'shipped-content': buildRealSite,
} satisfies Record<string, (mailboxUrl: string) => Promise<string>>;

export type Suite = keyof typeof builds;

// The first suite's site is Cypress's baseUrl. Tests of the real site use `onRealSite`.
export const journeys: Suite[] = ['example', 'any-content'];
export const everySuite: Suite[] = [...journeys, 'shipped-content'];

// The direct-mode build has the mailbox's address compiled in, so a fixed port avoids a rebuild.
const preferredMailboxPort = 19_025;

async function runLocally(args: string[], suites: Suite[]): Promise<void> {
  const mailboxPort = suites.includes('direct-mode')
    ? await availablePort(preferredMailboxPort).catch(() => availablePort(0))
    : await availablePort(0);
  const mailboxUrl = `http://127.0.0.1:${mailboxPort}`;
  const folder = mkdtempSync(join(tmpdir(), 'postern-journeys-'));
  const ownMailbox = { MAILBOX_PORT: `${mailboxPort}`, MAILBOX_DIR: join(folder, 'mail') };
  // A second server shares the first one's mailbox by using it as its email provider.
  const sharedMailbox = { USE_MAILBOX: '', EMAIL_API_KEY: mailboxKey, EMAIL_API_URL: mailboxUrl };

  const servers = new Map<(typeof builds)[Suite], RunningServer>();
  try {
    for (const build of new Set(suites.map((suite) => builds[suite]))) {
      const mail = servers.size === 0 ? ownMailbox : sharedMailbox;
      servers.set(build, await startServer(await build(mailboxUrl), { ...isolated, ...mail }));
    }
    const [first] = servers.values();
    if (!first) throw new Error('No suite was named.');

    const realSite = servers.get(buildRealSite);
    const wordsFile = join(folder, 'words.json');
    if (realSite) {
      const siteContext = readRealSiteContext();
      const words = { form: sharedRecord(formKind, siteContext), site: siteContext.site };
      writeFileSync(wordsFile, JSON.stringify(words));
    }
    await runCypress(args, first.url, {
      CYPRESS_suites: suites.join(' '),
      CYPRESS_mailboxUrl: mailboxUrl,
      CYPRESS_siteUrl: realSite?.url,
      CYPRESS_wordsFile: wordsFile,
    });
  } finally {
    for (const server of [...servers.values()].reverse()) await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A spec named on the command line needs only its own suite's build. */
function suitesFor(extraArgs: string[], suites: Suite[]): Suite[] {
  const named = suites.filter((suite) => extraArgs.some((arg) => arg.includes(`e2e/${suite}/`)));
  return named.length > 0 ? named : suites;
}

export function runJourneys(
  mode: keyof typeof modeArgs,
  suites: Suite[],
  extraArgs: string[],
): Promise<void> {
  rmSync(join(projectRoot, 'reports', 'junit'), { recursive: true, force: true });
  const args = [...modeArgs[mode], ...extraArgs];
  const deployed = readAddress(process.env, 'CYPRESS_BASE_URL', ['https', 'http']);
  if (deployed) {
    if (!suites.includes('any-content')) {
      throw new Failure('These tests send email, so they cannot run against CYPRESS_BASE_URL.');
    }
    return runCypress(args, deployed, { CYPRESS_suites: 'any-content/read-only' });
  }

  const choosesSpecs = extraArgs.some((arg) => /^(-s|--spec|-c|--config)\b/.test(arg));
  const joined = mode === 'run' && !choosesSpecs ? joinedSpecs(suites) : [];
  return runLocally([...args, ...joined], suitesFor(extraArgs, suites));
}

/** Adds to the reports of `npm test`, which CI has just run. */
export function runDirectModeJourneys(): Promise<void> {
  return runLocally(modeArgs.run, ['direct-mode']);
}
