import unit from './jest.config.mjs';

// These tests read the builds that `npm run test:deploy` makes.
export default {
  ...unit,
  testMatch: ['**/*.deploy.test.ts'],
  testPathIgnorePatterns: [],
  maxWorkers: 1,
};
