import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const readPackages = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

/** Compares the lock file with npm's own record of what it installed, whoever ran the install. */
export function packagesAreCurrent(root) {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readPackages(record);

  return Object.entries(readPackages(join(root, 'package-lock.json'))).every(([path, wanted]) => {
    if (path === '') return true;
    // Optional packages are mostly binaries for other platforms.
    if (!installed[path]) return Boolean(wanted.optional);
    return installed[path].version === wanted.version;
  });
}

export function installPackages(root) {
  console.log('Installing packages…');
  // The site is built by dev dependencies, which NODE_ENV=production would leave out.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, CYPRESS_INSTALL_BINARY: '0' },
  });
  return status === 0;
}
