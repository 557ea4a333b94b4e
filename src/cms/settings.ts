import { readAddress, readText, type Environment } from '../lib/environment';
import { Failure } from '../lib/failure';

const backends = {
  github: { api: 'https://api.github.com', path: '/api/v3' },
  gitlab: { api: 'https://gitlab.com/api/v4', path: '/api/v4' },
  gitea: { api: 'https://gitea.com/api/v1', path: '/api/v1' },
};

/** The editor that commits to a Git host. */
export interface Hosted {
  backend: keyof typeof backends;
  apiUrl: string;
  repo: string;
  branch: string;
  /** The page that the sign-in window opens. Without one, writers sign in with a token. */
  authUrl?: string;
}

/** The editor under `npm run dev`, which saves to disk through this server. */
export interface Local {
  diskUrl: string;
}

export type Destination = Hosted | Local;

/** What the build tells the editor. Anyone can read it, so it names nothing unpublished. */
export interface EditorSettings {
  destination: Destination;
  company: string;
  zone: string;
  languages: string[];
  /** English files that a list would miss, because they do not end in .md. */
  oddFiles: string[];
  /** The addresses of the files in static/. */
  staticFiles: string[];
}

/** An address that a token goes to or comes from. */
function readTrusted(env: Environment, name: string): string | undefined {
  const address = readAddress(env, name, ['https', 'http']);
  if (!address) return undefined;
  const url = new URL(address);
  if (url.protocol === 'http:' && !['127.0.0.1', 'localhost'].includes(url.hostname)) {
    throw new Failure(`${name} must start with https://.`);
  }
  if (url.href !== url.origin + url.pathname || !/^[\w.-]+$/.test(url.hostname)) {
    throw new Failure(`${name} must be a plain address, with no name, password, ? or #.`);
  }
  return url.href.replace(/\/+$/, '');
}

function readHost(env: Environment): Pick<Hosted, 'backend' | 'apiUrl' | 'authUrl'> {
  const backend = (readText(env, 'CMS_BACKEND') ?? 'github') as Hosted['backend'];
  if (!Object.hasOwn(backends, backend)) {
    throw new Failure(
      `CMS_BACKEND must be github, gitlab or gitea, not ${JSON.stringify(backend)}.`,
    );
  }
  const [server, auth] = [readTrusted(env, 'CMS_SERVER_URL'), readTrusted(env, 'CMS_AUTH_URL')];
  if (auth && backend === 'gitea') {
    throw new Failure(
      'CMS_AUTH_URL cannot be used with Gitea, where writers sign in with a token.',
    );
  }
  const { api, path } = backends[backend];
  const isPublic =
    !server || new URL(api).hostname.replace(/^api\./, '') === new URL(server).hostname;
  const netlify = isPublic && backend !== 'gitea' ? 'https://api.netlify.com/auth' : undefined;
  const authUrl = auth && new URL(auth).pathname === '/' ? `${auth}/auth` : (auth ?? netlify);
  return { backend, apiUrl: isPublic ? api : server + path, authUrl };
}

/** Undefined when the build is to have no editor. Throws for a value that cannot work. */
export function readHosted(env: Environment): Hosted | undefined {
  const repo = readText(env, 'CMS_REPO');
  const branch = readText(env, 'CMS_BRANCH') ?? 'main';
  if (!repo) {
    const names = ['CMS_BRANCH', 'CMS_AUTH_URL', 'CMS_BACKEND', 'CMS_SERVER_URL'];
    const stray = names.find((name) => readText(env, name));
    if (stray) throw new Failure(`${stray} needs CMS_REPO.`);
    return undefined;
  }
  const host = readHost(env);
  // GitLab has groups within groups. The value is not echoed: a clone address can hold a token.
  const depth = host.backend === 'gitlab' ? '+' : '';
  if (!new RegExp(`^[a-z\\d][\\w-]*(/(?!\\.+(/|$)|.*\\.git$)[\\w.-]+)${depth}$`, 'i').test(repo)) {
    throw new Failure('CMS_REPO must be an owner and a repository, such as acme/website.');
  }
  if (!/^\w[\w.+-]*(\/\w[\w.+-]*)*$/.test(branch) || /\.\.|\.(lock)?$/.test(branch)) {
    throw new Failure(`CMS_BRANCH must be the name of a branch, not ${JSON.stringify(branch)}.`);
  }
  return { ...host, repo, branch };
}
