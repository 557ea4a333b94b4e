import bundle from '@bahmutov/cypress-esbuild-preprocessor';
import { defineConfig } from 'cypress';
import { loadContent } from '../src/engine/read/load';
import site from '../cypress.config';
import { prepareBrowser } from './browser';

// The development server has no sitemap, and the editor talks to a second port.
export default defineConfig({
  ...site,
  defaultCommandTimeout: 20_000,
  screenshotsFolder: 'reports/editor/screenshots',
  reporterOptions: {
    ...site.reporterOptions,
    mochaJunitReporterReporterOptions: { mochaFile: 'reports/editor/junit/[hash].xml' },
  },
  e2e: {
    specPattern: 'cypress/e2e/editor/*.cy.ts',
    supportFile: 'cypress/support/failures.ts',
    // One visit to the editor serves every test, because it takes seconds to load.
    testIsolation: false,
    setupNodeEvents(on, config) {
      on('file:preprocessor', bundle());
      on('task', { entries: () => loadContent(config.env.content).entries });
      prepareBrowser(on, config);
      return config;
    },
  },
});
