import { readdir, readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { ImageFacts } from '../content/images/picture';
import { imageFolder, renderImage, type Rendered } from '../content/images/render';
import { BadImage } from '../content/images/source';
import { imageUses } from '../check/image-uses';
import type { Content } from '../engine/read/load';
import { refreshDerived } from './post-build/derived';

/** By address. */
export type RenderedImages = Map<string, Rendered & { path: string }>;

// Not in .cache/, which is emptied whenever the code changes.
const cacheOf = (root: string): string => join(root, '.generated', 'images');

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

export const copyImages = (root: string, images: RenderedImages): Promise<void> =>
  refreshDerived(
    join(root, 'public'),
    'images',
    [...images.values()].flatMap(({ folder, files }) =>
      // A name holds a hash of all that the file is made from.
      files.map((name) => ({
        file: `${imageFolder}/${name}`,
        source: () => name,
        make: () => readFile(join(folder, name)),
      })),
    ),
  );

/** Deletes unused images from the cache. */
export async function pruneImages(root: string, images: RenderedImages): Promise<void> {
  const kept = new Set([...images.values()].map(({ folder }) => basename(folder)));
  for (const name of await readdir(cacheOf(root)).catch(() => [])) {
    if (!kept.has(name)) await rm(join(cacheOf(root), name), { recursive: true });
  }
}
