import { folderWith } from '../../src/server/testing/folder';
import { packagesAreCurrent } from './packages.mjs';

const record = (packages: object): string => JSON.stringify({ packages });

const lock = record({
  '': { version: '1.0.0' },
  'node_modules/gatsby': { version: '5.0.0', dev: true },
  'node_modules/fsevents': { version: '2.0.0', optional: true },
});

test.each([
  ['the same versions', { 'node_modules/gatsby': { version: '5.0.0' } }, true],
  ['another version', { 'node_modules/gatsby': { version: '4.0.0' } }, false],
  ['no dev dependencies', {}, false],
])('an install with %s is current: %j, %j', (_name, installed, expected) => {
  const files = { 'package-lock.json': lock, 'node_modules/.package-lock.json': record(installed) };
  expect(packagesAreCurrent(folderWith(files))).toBe(expected);
});

test('a bare clone needs an install', () => {
  expect(packagesAreCurrent(folderWith({ 'package-lock.json': lock }))).toBe(false);
});
