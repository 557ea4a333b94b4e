import { limits } from '../limits';

// Each returns a message to follow the image's name, or undefined if it is within the limit.

export function tooManyBytes(size: number): string | undefined {
  if (size <= limits.imageMegabytes * 2 ** 20) return undefined;
  return `is over the limit of ${limits.imageMegabytes} MB. Save a smaller copy.`;
}

export function tooManyPixels(width: number, height: number, frames = 1): string | undefined {
  if (frames > 1 && frames * width * height > limits.animationMegapixels * 1e6) {
    return `has ${frames} frames, over the limit of ${limits.animationMegapixels} megapixels in all. Save a shorter or smaller copy.`;
  }
  if (width * height <= limits.imageMegapixels * 1e6) return undefined;
  const limit = `the limit of ${limits.imageMegapixels} megapixels`;
  return `is ${width} by ${height} pixels, over ${limit}. Save a smaller copy.`;
}
