import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { compareRuns } from './compare';
import { fileOf, widths } from './shots';

const folder = mkdtempSync(join(tmpdir(), 'postern-shots-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function shoot(run: string, route: string, onPhone = {}): Promise<void> {
  mkdirSync(join(folder, run), { recursive: true });
  for (const width of widths) {
    const create = { width: 8, height: 8, channels: 3, background: 'white' } as const;
    await sharp({ create: { ...create, ...(width === 390 && onPhone) } }).toFile(
      join(folder, run, fileOf(route, width)),
    );
  }
}

test('names the pages that changed, grew, came and went', async () => {
  for (const route of ['/', '/a/darker', '/longer', '/old']) await shoot('before', route);
  await shoot('now', '/');
  await shoot('now', '/a/darker', { background: '#eee' });
  await shoot('now', '/longer', { height: 9 });
  await shoot('now', '/new');

  expect(await compareRuns(folder)).toEqual([
    { route: '/', status: 'same', changedAt: [] },
    { route: '/a/darker', status: 'changed', changedAt: [390] },
    { route: '/longer', status: 'changed', changedAt: [390] },
    { route: '/new', status: 'new', changedAt: [] },
    { route: '/old', status: 'removed', changedAt: [] },
  ]);
  expect(readdirSync(join(folder, 'changes'))).toHaveLength(2);
});
