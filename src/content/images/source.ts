import { readFile, stat } from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import { tooManyBytes, tooManyPixels } from './size';

/** Its message tells a writer why the image cannot be shown. */
export class BadImage extends Error {}

export interface Source {
  /** After applying the EXIF orientation. */
  width: number;
  height: number;
  vector: boolean;
  transparent: boolean;
  animated: boolean;
}

/**
 * From bytes and not from a path, so that an SVG cannot pull in the files beside it. Many phones
 * write JPEGs with harmless oddities, so only errors count.
 */
export const openImage = (bytes: Buffer, animated = false): Sharp =>
  sharp(bytes, { animated, failOn: 'error', autoOrient: true, limitInputPixels: false });

export async function readImage(path: string): Promise<Buffer> {
  const cannotOpen = ({ code }: NodeJS.ErrnoException): never => {
    throw new BadImage(`cannot be opened (${code}). Check its name and permissions.`);
  };
  const { size } = await stat(path).catch(cannotOpen);
  const excess = tooManyBytes(size);
  if (excess) throw new BadImage(excess);
  return readFile(path).catch(cannotOpen);
}

function lossInSvg(svg: string): string | undefined {
  if (/<(\w+:)?(foreignObject|flowRoot)\b/.test(svg)) {
    return 'has labels that are not SVG text, so they would come out empty. Export it as PNG, or with plain text labels (in Mermaid, set htmlLabels to false).';
  }
  if (/<image\s[^<>]*href=["'](?!data:)/.test(svg)) {
    return 'links to another picture, which would be left out. Export it with its pictures embedded, or as PNG.';
  }
}

/** Measures an image, then decodes it, because a truncated file still has a valid header. */
export async function examineImage(bytes: Buffer): Promise<Source> {
  try {
    const { autoOrient, format, hasAlpha, pages = 1 } = await openImage(bytes).metadata();
    const { width, height } = autoOrient;
    const vector = format === 'svg';
    const fault = tooManyPixels(width, height, pages) ?? (vector && lossInSvg(bytes.toString()));
    if (fault) throw new BadImage(fault);
    await openImage(bytes).resize(64, 64, { fit: 'fill' }).raw().toBuffer();
    return { width, height, vector, transparent: hasAlpha, animated: pages > 1 };
  } catch (error) {
    if (error instanceof BadImage) throw error;
    throw new BadImage('is damaged, or is not a picture. Save it again as a JPEG or a PNG.');
  }
}
