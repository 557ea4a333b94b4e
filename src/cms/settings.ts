import { readAddress, readText, type Environment } from '../lib/environment';
import { Failure } from '../lib/failure';
import type { Palette } from '../lib/palette';

/** The editor that commits to GitHub. */
export interface Hosted {
  repo: string;
  branch: string;
  /** The page that the sign-in window opens. */
  authUrl: string;
}

/** The editor under `npm run dev`, which saves through decap-server. */
export interface Local {
  serverUrl: string;
}

export type Destination = Hosted | Local;

/** The English files, and the languages that each can be put into. */
export interface Translatable {
  languages: string[];
  files: string[];
}

/** The firm, as content/site.md has it. */
export interface Brand {
  company: string;
  palette: Palette;
  /** The address of a picture that stands on the dark colour. */
  logo: string;
  logoHasName: boolean;
}

/** What the build bakes into the editor's script. */
export interface EditorSettings {
  translatable: Translatable;
  destination: Destination;
  /** The addresses that a link may lead to, apart from pages and the media library. */
  otherFiles: string[];
}

const netlifyAuth = 'https://api.netlify.com/auth';

function readAuthUrl(env: Environment): string {
  const url = new URL(readAddress(env, 'CMS_AUTH_URL', ['https', 'http']) ?? netlifyAuth);
  // A token comes back from this address.
  if (url.protocol === 'http:' && !['127.0.0.1', 'localhost'].includes(url.hostname)) {
    throw new Failure('CMS_AUTH_URL must start with https://.');
  }
  if (url.href !== url.origin + url.pathname || !/^[\w.-]+$/.test(url.hostname)) {
    throw new Failure(
      'CMS_AUTH_URL must be a plain address, such as https://auth.example.com/auth.',
    );
  }
  return url.origin + (url.pathname.replace(/\/+$/, '') || '/auth');
}

/** Undefined when the build is to have no editor. Throws for a value that cannot work. */
export function readHosted(env: Environment): Hosted | undefined {
  const repo = readText(env, 'CMS_REPO');
  const branch = readText(env, 'CMS_BRANCH') ?? 'main';
  if (!repo) {
    const stray = ['CMS_BRANCH', 'CMS_AUTH_URL'].find((name) => readText(env, name));
    if (stray) throw new Failure(`${stray} needs CMS_REPO.`);
    return undefined;
  }
  // The value is not echoed: a clone address can hold a token.
  if (!/^[a-z\d][\w-]*\/(?!\.+$|.*\.git$)[\w.-]+$/i.test(repo)) {
    throw new Failure('CMS_REPO must be a GitHub owner and repository, such as acme/website.');
  }
  if (!/^\w[\w.+-]*(\/\w[\w.+-]*)*$/.test(branch) || /\.\.|\.(lock)?$/.test(branch)) {
    throw new Failure(`CMS_BRANCH must be the name of a branch, not ${JSON.stringify(branch)}.`);
  }
  return { repo, branch, authUrl: readAuthUrl(env) };
}

/** What comes before a content file's path. decap-server is given content/ and nothing above it. */
export const rootOf = (destination: Destination): string =>
  'repo' in destination ? 'content/' : '';
