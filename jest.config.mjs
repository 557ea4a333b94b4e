// The Markdown libraries ship only as ES modules, which Jest cannot require on Node 20.
const esModules =
  'bail|ccount|character-|chrome-launcher|collapse-white-space|comma-|decode-named|devlop|entities|parse5|rehype|trim-trailing|web-namespaces|escape-string|feed|fontkit|restructure|dfa|unicode-properties|unicode-trie|github-slugger|hast|html-void|lighthouse-logger|longest-streak|markdown-table|mdast|micromark|pixelmatch|property-information|space-|stemmer|stringify-entities|trim-lines|unist|vfile|zwitch|@ungap|@netlify|filter-obj|is-plain-obj|map-obj|path-exists';

export default {
  roots: ['<rootDir>/src', '<rootDir>/scripts'],
  // Jest would leave one core idle, which on two is half.
  maxWorkers: '100%',
  // Each file leaves a hook on its worker's promises, which slows the next. A new worker has none.
  workerIdleMemoryLimit: '400MB',
  // In Jest's sandbox, looking up a global is slow.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Math', 'Number', 'Object', 'String', 'Symbol'],
  // Only a guard against a hang. Jest's 5 s would make each test a test of the machine's speed.
  testTimeout: 60_000,
  testMatch: ['**/*.test.{ts,tsx}'],
  testPathIgnorePatterns: ['\\.(built|deploy|editor|gitea|mailpit|shipped)\\.test\\.'],
  // Every source file counts, whether or not a test loads it.
  collectCoverageFrom: [
    '{src,scripts}/**/*.{ts,tsx,mjs}',
    '!**/*.{test,d}.{ts,tsx}',
    '!**/testing/**',
  ],
  coverageDirectory: 'reports/coverage',
  coverageReporters: ['text-summary', 'lcov'],
  transform: {
    '\\.m?[jt]sx?$': [
      '@swc/jest',
      { jsc: { transform: { react: { runtime: 'automatic', importSource: '@emotion/react' } } } },
    ],
  },
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${esModules}))`],
};
