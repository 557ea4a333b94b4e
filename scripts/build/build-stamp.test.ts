import { dirname } from 'node:path';
import { siteWith } from '../../src/engine/testing/content-folder';
import { folderWith } from '../../src/engine/testing/publishing';
import { fingerprintSources } from './build-stamp';

afterEach(() => jest.useRealTimers());

test('a new day puts a build out of date only when a vacancy has closed', () => {
  const root = dirname(folderWith({ 'careers/a': { closingDate: '2025-03-10' } }));
  const on = (day: string): string => {
    jest.useFakeTimers({ now: new Date(`${day}T12:00Z`) });
    return fingerprintSources(root, {});
  };
  expect(on('2025-03-10')).toBe(on('2025-03-09'));
  expect(on('2025-03-11')).not.toBe(on('2025-03-10'));
  expect(on('2025-03-12')).toBe(on('2025-03-11'));
});

test('a post’s hour puts a build out of date, in the site’s own zone', () => {
  const site = { 'site.md': siteWith({ timeZone: 'Asia/Riyadh' }) };
  const root = dirname(folderWith({ 'blog/a': { date: '2025-03-10 09:00' } }, site));
  const at = (time: string): string => {
    jest.useFakeTimers({ now: new Date(`2025-03-10T${time}Z`) });
    return fingerprintSources(root, {});
  };
  expect(at('05:59')).toBe(at('01:00'));
  expect(at('06:00')).not.toBe(at('05:59'));
});

test('a build falls due long before its security.txt expires, and no more than three times a year', () => {
  const root = dirname(folderWith({}));
  const stamps = Array.from({ length: 13 }, (_, month) => {
    jest.useFakeTimers({ now: Date.UTC(2027, month) });
    return fingerprintSources(root, {});
  });
  expect(stamps.slice(6).filter((stamp, month) => stamp === stamps[month])).toEqual([]);
  expect(new Set(stamps).size).toBeLessThanOrEqual(4);
});
