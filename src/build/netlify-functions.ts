import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { inspect } from 'node:util';
import { functionBundle } from './bundle-server';

// Netlify's Frameworks API. It reads `config` from the text of each entry file.
const functionsFolder = '.netlify/v1/functions';

const entryFile = (name: string, config: object): string => `import handlers from './handlers.cjs';

export default (request, context) => handlers.netlifyFunctions['${name}'](request, context);
export const config = ${inspect(config)};
`;

/** Writes one function for each route, such as /api/contact, and those that only Netlify needs. */
export function writeNetlifyFunctions(paths: string[]): void {
  const bundle = resolve(functionBundle);
  const { netlifyFunctions, netlifyTriggers } = createRequire(bundle)(bundle) as Record<
    'netlifyFunctions' | 'netlifyTriggers',
    Record<string, object>
  >;
  rmSync(functionsFolder, { recursive: true, force: true });

  const routes = paths.map((path) => [path.split('/')[2] ?? '', { path }] as const);
  for (const [name, config] of [...routes, ...Object.entries(netlifyTriggers)]) {
    if (!Object.hasOwn(netlifyFunctions, name)) {
      throw new Error(
        `/api/${name} would not run on Netlify. Add it to netlifyFunctions in src/server/entries/function.ts.`,
      );
    }
    const folder = join(functionsFolder, name);
    mkdirSync(folder, { recursive: true });
    copyFileSync(bundle, join(folder, 'handlers.cjs'));
    writeFileSync(join(folder, `${name}.mjs`), entryFile(name, config));
  }
}
