import { defineConfig } from 'cypress';

// npm run test:e2e gives a mailbox only for a site that it started. Any other may send real email.
const journeys = process.env.CYPRESS_mailboxUrl ? 'cypress/e2e' : 'cypress/e2e/read-only';

const quietChromium = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export default defineConfig({
  retries: 0,
  video: false,
  viewportWidth: 1440,
  viewportHeight: 900,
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
    specPattern: `${journeys}/**/*.cy.ts`,
    setupNodeEvents(on) {
      on('before:browser:launch', ({ family, name }, options) => {
        if (family === 'chromium' && name !== 'electron') options.args.push(...quietChromium);
        return options;
      });
    },
  },
});
