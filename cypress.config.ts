import bundle from '@bahmutov/cypress-esbuild-preprocessor';
import { defineConfig } from 'cypress';
import { readFileSync, rmSync } from 'node:fs';
import { prepareBrowser } from './cypress/browser';
import { readRoutes } from './cypress/sitemap';
import { listFiles } from './scripts/build/fingerprint';

// The npm commands name other suites only for a site that they started. Any other may send real email.
const suites = (process.env.CYPRESS_suites ?? 'any-content/read-only').split(' ');

const contentFilesWith = (words: string): string[] =>
  listFiles('.', ['content']).filter((file) => readFileSync(file, 'utf8').includes(words));

function removeFile(path: string): null {
  rmSync(path, { force: true });
  return null;
}

export default defineConfig({
  retries: 0,
  hosts: { 'counted.localhost': '127.0.0.1' },
  video: false,
  // At the top of the window, an element would be under the fixed header.
  scrollBehavior: 'center',
  viewportWidth: 1440,
  viewportHeight: 900,
  // When Cypress's own screenshot times out, it replaces the journey's error. See support/failures.ts.
  screenshotOnRunFailure: false,
  screenshotsFolder: 'reports/screenshots',
  downloadsFolder: 'reports/downloads',
  reporter: 'cypress-multi-reporters',
  reporterOptions: {
    reporterEnabled: 'spec, mocha-junit-reporter',
    mochaJunitReporterReporterOptions: { mochaFile: 'reports/junit/[hash].xml' },
  },
  // Cypress strips these from the site's policy unless they are named.
  experimentalCspAllowList: [
    'default-src',
    'script-src',
    'script-src-elem',
    'form-action',
    'child-src',
    'frame-src',
  ],
  e2e: {
    specPattern: suites.map((suite) => `cypress/e2e/${suite}/**/*.cy.ts`),
    async setupNodeEvents(on, config) {
      on('file:preprocessor', bundle());
      on('task', { contentFilesWith, removeFile });
      prepareBrowser(on, config);
      config.env.siteUrl ??= config.baseUrl;
      if (config.env.siteUrl) config.env.routes = await readRoutes(config.env.siteUrl);
      return config;
    },
  },
});
