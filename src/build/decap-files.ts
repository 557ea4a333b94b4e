import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

// Downloaded on demand: as a dependency it installs 387 MB that its prebuilt script does not need.
const version = '3.16.3';
const integrity =
  'sha512-hf+dPlCh7TJmWl8+6VRzHYOWhri5xgUknrZbDewaWe4s9B7xJ8PQugp2QHeSldMUKzav6+z0oIpwUYhUJDYtYw==';

// Its other files serve the code widget and image conversion, which the editor does not use.
const wanted = ['decap-cms.js', 'decap-cms.js.LICENSE.txt'];

/** Checks the package's archive against the pinned hash, and unpacks it beside itself. */
export function unpackDecap(archive: string): string {
  const found = `sha512-${createHash('sha512').update(readFileSync(archive)).digest('base64')}`;
  if (found !== integrity) {
    throw new Error(`Refused decap-cms@${version}: its hash is not the pinned one.`);
  }
  const cwd = dirname(archive);
  const files = wanted.map((name) => `package/dist/${name}`);
  execFileSync('tar', ['-xzf', '-', ...files], { cwd, input: readFileSync(archive) });
  return join(cwd, 'package', 'dist');
}

/** The folder that holds Decap's prebuilt script. The first call fetches it with npm. */
export function decapFolder(root: string): string {
  const folder = join(root, 'node_modules', '.cache', `decap-cms-${version}`);
  if (existsSync(folder)) return folder;

  mkdirSync(dirname(folder), { recursive: true });
  const cwd = mkdtempSync(`${folder}-`);
  try {
    execSync(`npm pack decap-cms@${version} --ignore-scripts --loglevel=error`, {
      cwd,
      stdio: 'pipe',
    });
    renameSync(unpackDecap(join(cwd, `decap-cms-${version}.tgz`)), folder);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return folder;
}
