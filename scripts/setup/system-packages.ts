import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Failure } from '../../src/lib/failure';
import { findChromium } from '../lib/chromium';
import { launch, mustSucceed } from '../lib/processes';

export const forCypress: string[] = [
  'chromium',
  'xvfb',
  'xauth',
  'libgtk-3-0',
  'libgbm1',
  'libnss3',
  'libxss1',
  'libasound2',
  'libxtst6',
  'libnotify4',
];

export const forJest: string[] = ['redis-server'];

const succeeds = (program: string, ...args: string[]): boolean =>
  spawnSync(program, args, { stdio: 'ignore' }).status === 0;

function isInstalled(name: string): boolean {
  if (name === 'redis-server' && succeeds(name, '--version')) return true;
  // Debian 13 and Ubuntu 24.04 renamed some libraries with a t64 suffix.
  const query = ['--show', '--showformat=${db:Status-Status}\n', name, `${name}t64`];
  return /^installed$/m.test(spawnSync('dpkg-query', query, { encoding: 'utf8' }).stdout);
}

const currentName = (name: string): string =>
  succeeds('apt-cache', 'show', `${name}t64`) ? `${name}t64` : name;

/** Installs what is missing as root on Debian, and otherwise says how to. */
export async function ensureSystemPackages(names: string[]): Promise<void> {
  if (!existsSync('/etc/debian_version')) {
    if (names.includes('redis-server') && !succeeds('redis-server', '--version')) {
      throw new Failure('The tests need redis-server on the PATH. On macOS: brew install redis');
    }
    return;
  }

  const hasBrowser = Boolean(await findChromium());
  const missing = names.filter((name) => (name === 'chromium' ? !hasBrowser : !isInstalled(name)));
  if (missing.length === 0) return;
  const install = (): string[] => [
    'install',
    '-y',
    '--no-install-recommends',
    ...missing.map(currentName),
  ];

  if (process.getuid?.() !== 0) {
    const remedy = `sudo apt-get update && sudo apt-get ${install().join(' ')}`;
    throw new Failure(`The tests need some system packages. Install them with:\n  ${remedy}`);
  }

  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, yet the install may not need that source.
  await launch('apt-get', ['update'], { env, step: { title: 'Listing system packages' } })
    .succeeded;
  const step = { title: `Installing system packages (${missing.join(', ')})` };
  await mustSucceed(launch('apt-get', install(), { env, step }), 'apt-get could not install them.');
}
