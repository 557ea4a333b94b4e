import unit from './jest.config.mjs';

// These tests read public/, so they run after a build.
export default { ...unit, testMatch: ['**/*.built.test.ts'], testPathIgnorePatterns: [] };
