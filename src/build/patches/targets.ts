import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** For each patch, the files in node_modules that it relies on, and the text that it needs in each. */
export const patchTargets: Record<string, Record<string, string[]>> = {
  'clean-markdown.ts': { 'gatsby/dist/utils/nodes.js': ['node.internal.content'] },
  'function.cjs': {
    'gatsby/dist/internal-plugins/functions/gatsby-node.js': [
      'mode: isProductionEnv ? `production`',
    ],
  },
  'page-data.ts': { 'gatsby-core-utils/dist/page-data.js': ['`page-data`', '`page-data.json`'] },
  'strays.ts': {
    'gatsby/dist/internal-plugins/partytown/gatsby-node.js': ['~partytown'],
    'gatsby/dist/utils/gatsby-webpack-stats-extractor.js': ['chunk-map.json', 'webpack.stats.json'],
    'gatsby/dist/utils/slices/stitching.js': ['`_gatsby`'],
  },
  'webpack.ts': {
    'gatsby/dist/utils/webpack.config.js': ['app: directoryPath(`.cache/production-app`)'],
  },
};

/** Fails the build if Gatsby has changed code that a patch needs, so that none fails silently. */
export function checkPatchTargets(packages = 'node_modules'): void {
  const missing = Object.entries(patchTargets).flatMap(([patch, files]) =>
    Object.entries(files).flatMap(([file, texts]) => {
      const path = join(packages, file);
      const source = existsSync(path) ? readFileSync(path, 'utf8') : '';
      const gone = texts.filter((text) => !source.includes(text));
      return gone.map((text) => `src/build/patches/${patch} needs ${text} in ${file}.`);
    }),
  );
  if (missing.length > 0) throw new Error(`${missing.join('\n')}\nMend each patch, or delete it.`);
}
