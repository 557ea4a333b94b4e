import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { availablePort } from '../../../lib/ports';
import { eventually } from './writer';

export interface Gitea {
  url: string;
  /** Calls the API as a user, each of whom has their name as their password. */
  ask(user: string, method: string, path: string, body?: object): ReturnType<Response['json']>;
  stop(): Promise<void>;
}

const settings = (folder: string, port: number): string => `
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
MIN_PASSWORD_LENGTH = 1
[cors]
ENABLED = true
HEADERS = Authorization,Content-Type
[cron.update_checker]
ENABLED = false
`;

/** A real Gitea on loopback, from the path, with these users and nothing else. */
export async function startGitea(users: string[]): Promise<Gitea> {
  const folder = mkdtempSync(join(tmpdir(), 'gitea-'));
  const port = await availablePort(0);
  const [program, config] = [join(folder, 'gitea'), join(folder, 'app.ini')];
  writeFileSync(config, settings(folder, port));
  // Gitea will not run as root. It then runs as nobody, who may not be able to reach the original.
  copyFileSync(execFileSync('which', ['gitea'], { encoding: 'utf8' }).trim(), program);
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) for (const path of [folder, config]) chownSync(path, nobody.uid, nobody.gid);
  const env = { ...process.env, HOME: folder, USER: nobody ? 'nobody' : process.env.USER };
  const options = { ...nobody, cwd: folder, env };

  const run = (...args: string[]): unknown =>
    execFileSync(program, ['-c', config, ...args], options);
  run('migrate');
  for (const name of users) {
    run(
      ...`admin user create --username ${name} --password ${name} --email ${name}@keep.example --must-change-password=false`.split(
        ' ',
      ),
    );
  }
  const server = spawn(program, ['-c', config, 'web'], { ...options, stdio: 'ignore' });
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${url}/api/healthz`), 60_000);

  return {
    url,
    async ask(user, method, path, body) {
      const headers = {
        authorization: `Basic ${btoa(`${user}:${user}`)}`,
        'content-type': 'application/json',
      };
      const response = await fetch(`${url}/api/v1${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return response.status === 204 ? undefined : response.json();
    },
    async stop() {
      server.kill();
      await once(server, 'exit');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
