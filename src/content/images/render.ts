import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { rewriteFile } from '../../lib/replace-file';
import type { ImageFacts, ImageSource } from './picture';
import { examineImage, openImage, readImage, type Source } from './source';

export const imageFolder = '/static/images';

const recipe = {
  widths: [400, 800, 1200, 1600],
  widest: 2400,
  widestMoving: 1200,
  // WebP and AVIF allow about twice this height.
  tallest: 8000,
  formats: {
    avif: { quality: 55, effort: 2 },
    webp: { quality: 78 },
    jpeg: { quality: 80, progressive: true },
    png: { palette: true, effort: 3 },
  },
};

type Format = keyof typeof recipe.formats;

export interface Rendered {
  facts: ImageFacts;
  /** The folder in the cache, and the files in it that `facts` refers to. */
  folder: string;
  files: string[];
}

function widthsFor({ width, height, vector }: Source): number[] {
  // Enlarge only vector images, for high-density screens.
  const limit = Math.min(recipe.widest, Math.ceil((recipe.tallest * width) / height));
  const widest = Math.min(vector ? Math.max(width * 2, 400) : width, limit);
  return [...recipe.widths.filter((each) => each < widest * 0.9), widest];
}

/** The animated version. Visitors who prefer reduced motion get the first frame instead. */
async function encodeMoving(bytes: Buffer, name: string, folder: string): Promise<ImageSource> {
  const { width } = await openImage(bytes, true)
    .resize({ width: recipe.widestMoving, withoutEnlargement: true })
    .webp(recipe.formats.webp)
    .toFile(join(folder, name));
  const media = '(prefers-reduced-motion: no-preference)';
  return { type: 'image/webp', srcSet: `${imageFolder}/${name} ${width}w`, media };
}

// Every file is re-encoded from pixels, which strips metadata and scripts.
async function encode(bytes: Buffer, hash: string, folder: string): Promise<ImageFacts> {
  const source = await examineImage(bytes);
  const widths = widthsFor(source);
  const fallback = source.transparent ? 'png' : 'jpeg';
  const nameOf = (format: Format, width?: number) => `${hash}.${width}.${format}`;

  for (const width of widths) {
    await Promise.all(
      (['avif', 'webp', fallback] as const).map((format) =>
        openImage(bytes)
          .resize({ width })
          .toFormat(format, recipe.formats[format])
          .toFile(join(folder, nameOf(format, width))),
      ),
    );
  }

  const srcSet = (format: Format) =>
    widths.map((width) => `${imageFolder}/${nameOf(format, width)} ${width}w`).join(', ');
  const moving = source.animated ? [await encodeMoving(bytes, `${hash}.moving.webp`, folder)] : [];
  const stills = (['avif', 'webp'] as const).map((format) => ({
    type: `image/${format}`,
    srcSet: srcSet(format),
  }));
  const width = Math.min(source.width, Math.max(...widths));
  return {
    srcSet: srcSet(fallback),
    src: `${imageFolder}/${nameOf(fallback, widths[2] ?? widths.at(-1))}`,
    width,
    height: Math.max(1, Math.round((width * source.height) / source.width)),
    sources: [...moving, ...stills],
  };
}

/** Makes an image's sizes and formats in `cache`, unless they are already there. */
export async function renderImage(path: string, cache: string): Promise<Rendered> {
  const bytes = await readImage(path);
  const method = JSON.stringify([recipe, sharp.versions.sharp]);
  const hash = createHash('sha256').update(method).update(bytes).digest('hex').slice(0, 20);
  const folder = join(cache, hash);
  const factsFile = join(folder, 'facts.json');

  // The facts are written last, so that an interrupted run starts again.
  if (!existsSync(factsFile)) {
    await mkdir(folder, { recursive: true });
    rewriteFile(factsFile, JSON.stringify(await encode(bytes, hash, folder)));
  }
  const facts = JSON.parse(await readFile(factsFile, 'utf8')) as ImageFacts;
  return { facts, folder, files: (await readdir(folder)).filter((name) => name.startsWith(hash)) };
}
