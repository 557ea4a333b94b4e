import unit from './jest.config.mjs';

// These tests drive the editor in Chromium. scripts/test-editor.ts chooses which.
export default {
  ...unit,
  testPathIgnorePatterns: [],
  testTimeout: 300_000,
  maxWorkers: 1,
};
