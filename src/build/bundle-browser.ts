import { basename } from 'node:path';
import { build, type BuildOptions, type Metafile } from 'esbuild';
import { definitions } from '../engine/kinds';
import { isPlausible } from '../lib/plausible';
import { listFiles } from '../lib/list-files';
import { isDeveloping } from './develop';
import type { Derived } from './post-build/derived';
import { buildSettings, scriptSettings } from './settings';

const scriptsPath = '/static/scripts';

export interface BrowserScripts {
  /** The script of a page of words. */
  site: string;
  /** The same, for a page that starts React. */
  withReact: string;
  /** For each interactive kind, and for `forms`: its entry script, then the chunks that it imports. */
  byKind: Record<string, string[]>;
  files: Derived[];
}

function bundle(entryPoints: Record<string, string>, options: BuildOptions = {}) {
  const { GATSBY_EMAIL_API_KEY = '', GATSBY_EMAIL_API_URL = '' } = process.env;
  return build({
    ...options,
    entryPoints,
    outdir: 'public' + scriptsPath,
    entryNames: '[name]-[hash]',
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    // The browsers that have <dialog>. Older ones still get every page as plain HTML.
    target: ['chrome98', 'firefox98', 'safari15.4'],
    // An import condition, not an `if`, so that a relay build cannot include direct-mode code.
    conditions: [buildSettings().emailMode, 'module'],
    define: {
      ...options.define,
      'process.env.NODE_ENV': '"production"',
      'process.env.GATSBY_EMAIL_API_KEY': JSON.stringify(GATSBY_EMAIL_API_KEY),
      'process.env.GATSBY_EMAIL_API_URL': JSON.stringify(GATSBY_EMAIL_API_URL),
    },
    metafile: true,
    write: false,
  });
}

const address = (path: string): string => `${scriptsPath}/${basename(path)}`;

function addressesOf(entry: string, { outputs }: Metafile): [string, ...string[]] {
  const [file, output] =
    Object.entries(outputs).find(([name]) => basename(name).startsWith(`${entry}-`)) ?? [];
  if (!file || !output) throw new Error(`No script was made for ${entry}.`);
  const imported = output.imports.filter(({ kind }) => kind === 'import-statement');
  return [address(file), ...imported.map(({ path }) => address(path))];
}

function scriptOf(kind: string): string {
  const name = `/ui/hydrate-${kind}.ts`;
  const file = listFiles('src/features').find((each) => each.endsWith(name));
  if (!file) throw new Error(`The kind "${kind}" is interactive, but no feature has ${name}.`);
  return `./src/features/${file}`;
}

/** All the scripts that a visitor gets. Under `npm run dev`, Gatsby itself runs React on every page. */
export async function bundleBrowser(): Promise<BrowserScripts> {
  const names = [
    ...definitions.flatMap(({ name, interactive }) => (interactive ? name : [])),
    'forms',
  ];
  const hydrating = isDeveloping() ? [] : names.map((name) => [name, scriptOf(name)] as const);
  const { counterScript = '', rememberSource = false } = scriptSettings();
  const define = {
    'process.env.USE_PLAUSIBLE': String(isPlausible(counterScript)),
    'process.env.REMEMBER_SOURCE': String(rememberSource),
  };
  // Bundled separately, so that a page's script shares no chunk and stays one small file.
  const [site, withReact, react] = await Promise.all([
    bundle({ site: './src/browser/index' }, { define, splitting: true }),
    bundle({ site: './src/browser/with-react' }, { define, splitting: true }),
    bundle(Object.fromEntries(hydrating), {
      splitting: true,
      // Makes Chrome compile the script in the background as it loads, not on the main thread.
      banner: { js: '//# allFunctionsCalledOnLoad' },
    }),
  ]);
  return {
    site: addressesOf('site', site.metafile)[0],
    withReact: addressesOf('site', withReact.metafile)[0],
    byKind: Object.fromEntries(
      hydrating.map(([kind]) => [kind, addressesOf(kind, react.metafile)]),
    ),
    files: [site, withReact, react]
      .flatMap(({ outputFiles }) => outputFiles)
      .map(({ path, contents }) => ({
        file: address(path),
        source: () => contents,
      })),
  };
}
