import unit from './jest.config.mjs';

// These tests need mailpit, openssl and gpg on the path.
export default { ...unit, testMatch: ['**/*.mailpit.test.ts'], testPathIgnorePatterns: [] };
