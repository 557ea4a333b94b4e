import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { fileOf, routeOf, widths } from './shots';

export interface ComparedPage {
  route: string;
  status: 'changed' | 'new' | 'removed' | 'same';
  /** The widths that have a picture in `changes/`. */
  changedAt: number[];
}

/** Draws what differs, if anything does. Pages that differ in size are compared top-aligned. */
async function drawChanges(before: string, now: string, output: string): Promise<boolean> {
  const files = [readFileSync(before), readFileSync(now)] as const;
  if (files[0].equals(files[1])) return false;

  const sizes = await Promise.all(files.map((file) => sharp(file).metadata()));
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const pixelsOf = async (file: Buffer): Promise<Buffer> => {
    const size = await sharp(file).metadata();
    const room = { right: width - size.width, bottom: height - size.height, background: 'magenta' };
    return sharp(file).extend(room).ensureAlpha().raw().toBuffer();
  };

  const { default: pixelmatch } = await import('pixelmatch');
  const changes = Buffer.alloc(width * height * 4);
  const [older, newer] = [await pixelsOf(files[0]), await pixelsOf(files[1])];
  if (pixelmatch(older, newer, changes, width, height, { threshold: 0.02 }) === 0) return false;
  await sharp(changes, { raw: { width, height, channels: 4 } }).toFile(output);
  return true;
}

/** Compares `now/` with `before/`, which a first run lacks, and fills `changes/`. */
export async function compareRuns(folder: string): Promise<ComparedPage[]> {
  const routesIn = (run: string): string[] =>
    existsSync(join(folder, run)) ? readdirSync(join(folder, run)).map(routeOf) : [];
  const [before, now] = [routesIn('before'), routesIn('now')];
  rmSync(join(folder, 'changes'), { recursive: true, force: true });
  mkdirSync(join(folder, 'changes'));

  async function compare(route: string): Promise<ComparedPage> {
    if (!before.includes(route)) return { route, status: 'new', changedAt: [] };
    if (!now.includes(route)) return { route, status: 'removed', changedAt: [] };
    const changedAt: number[] = [];
    for (const width of widths) {
      const inRun = (run: string): string => join(folder, run, fileOf(route, width));
      if (await drawChanges(inRun('before'), inRun('now'), inRun('changes'))) changedAt.push(width);
    }
    return { route, status: changedAt.length > 0 ? 'changed' : 'same', changedAt };
  }

  const pages: ComparedPage[] = [];
  for (const route of [...new Set([...now, ...before])].sort()) pages.push(await compare(route));
  return pages;
}
