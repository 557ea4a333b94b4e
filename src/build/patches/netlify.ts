import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { IAdapter, RoutesManifest } from 'gatsby';
import createAdapter from 'gatsby-adapter-netlify';
import { readHosting, type HeaderRule } from '../../server/hosting';
import { writeNetlifyFunctions } from '../netlify-functions';
import { netlifyRules } from '../netlify-redirects';

const lambdaFolder = '.netlify/functions-internal';

function mustHold(holds: unknown, expectation: string): asserts holds {
  if (holds) return;
  throw new Error(
    `src/build/patches/netlify.ts expects that ${expectation}, which is no longer so. ` +
      'Update the patch for this version of Gatsby and gatsby-adapter-netlify.',
  );
}

/** An unknown address under /ar gets /ar/404.html. Netlify serves a file before it tries these. */
const languageNotFoundRules = (routes: RoutesManifest): RoutesManifest =>
  routes
    .filter(({ path }) => /^\/?\w\w\/404$/.test(path))
    .map(({ path }) => ({
      type: 'redirect',
      path: path.replace('404', '*'),
      toPath: `${path}.html`,
      status: 404,
      headers: [],
    }));

/** Gatsby would reorder the rules, and the adapter misreads & and a query with two names. */
function addRedirects(): void {
  // The adapter replaces what follows this line in each build.
  const start = '# gatsby-adapter-netlify start\n';
  const written = readFileSync('public/_redirects', 'utf8');
  mustHold(written.includes(start), 'the adapter marks its part of public/_redirects');
  const rules = netlifyRules(readHosting('dist/hosting.json').redirects);
  const lines = rules.map((rule) => `${rule}\n`).join('');
  writeFileSync(
    'public/_redirects',
    written.replace(start, () => start + lines),
  );
}

/** gatsby-adapter-netlify, with this site's headers, redirects and functions, and without its build cache. */
export function netlifyAdapter(rules: HeaderRule[]): IAdapter {
  const adapter = createAdapter();
  mustHold(adapter.cache, 'the adapter keeps its build cache in `cache`');
  return {
    ...adapter,
    // It would bring back the stale results that `npm run build` has just cleared.
    cache: undefined,
    async adapt(context) {
      const routes = context.routesManifest;
      const functions = routes.filter(({ type }) => type === 'function').map(({ path }) => path);
      mustHold(functions.length > 0, 'Gatsby lists the functions among its routes');
      writeNetlifyFunctions(functions);

      rmSync(lambdaFolder, { recursive: true, force: true });
      await adapter.adapt({
        ...context,
        // The adapter would write them as Lambda handlers, which Netlify is retiring.
        functionsManifest: [],
        routesManifest: [
          ...routes.filter(({ type }) => type !== 'function'),
          ...languageNotFoundRules(routes),
        ],
        // Gatsby would repeat each rule for every file, beside defaults that contradict it, and
        // leave the 404 page with no policy.
        headerRoutes: rules.map(({ source, headers }) => ({ path: source, headers })),
      });

      addRedirects();

      const written = readFileSync('public/_headers', 'utf8');
      const isWritten = ({ source, headers }: HeaderRule): boolean =>
        written.includes(
          [source, ...headers.map(({ key, value }) => `  ${key}: ${value}`)].join('\n'),
        );
      mustHold(rules.every(isWritten), 'the adapter writes `headerRoutes` to public/_headers');
      mustHold(!existsSync(lambdaFolder), 'the adapter writes no function of its own');
    },
  };
}
