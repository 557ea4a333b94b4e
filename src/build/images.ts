import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { ImageFacts } from '../content/images/picture';
import { imageFolder, renderImage, type Rendered } from '../content/images/render';
import { BadImage } from '../content/images/source';
import { imageUses } from '../check/image-uses';
import type { Content } from '../engine/read/load';

/** By address. */
export type RenderedImages = Map<string, Rendered & { path: string }>;

// Not in .cache/, which is emptied whenever the code changes.
const cacheOf = (root: string): string => join(root, '.generated', 'images');
const publicOf = (root: string): string => join(root, 'public', imageFolder);

/** Renders the images that pages show. A bad one is left out: the check reports it. */
export async function renderImages(root: string, content: Content): Promise<RenderedImages> {
  const images: RenderedImages = new Map();
  for (const { address, path } of imageUses(join(root, 'content'), content)) {
    try {
      if (!images.has(address))
        images.set(address, { ...(await renderImage(path, cacheOf(root))), path });
    } catch (error) {
      if (!(error instanceof BadImage)) throw error;
    }
  }
  return images;
}

export const factsOf = (images: RenderedImages): Map<string, ImageFacts> =>
  new Map([...images].map(([address, { facts }]) => [address, facts]));

export async function copyImages(root: string, images: RenderedImages): Promise<void> {
  for (const { folder, files } of images.values()) {
    await mkdir(publicOf(root), { recursive: true });
    for (const name of files) {
      const target = join(publicOf(root), name);
      if (!existsSync(target)) await copyFile(join(folder, name), target);
    }
  }
}

async function keepOnly(directory: string, names: string[]): Promise<void> {
  const kept = new Set(names);
  for (const name of existsSync(directory) ? await readdir(directory) : []) {
    if (!kept.has(name)) await rm(join(directory, name), { recursive: true });
  }
}

/** Deletes unused images from public/ and from the cache. */
export async function pruneImages(root: string, images: RenderedImages): Promise<void> {
  const kept = [...images.values()];
  await keepOnly(
    publicOf(root),
    kept.flatMap(({ files }) => files),
  );
  await keepOnly(
    cacheOf(root),
    kept.map(({ folder }) => basename(folder)),
  );
}
