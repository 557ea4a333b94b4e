import { readFileSync } from 'node:fs';
import { paletteOf } from '../../content/brand/colors';
import { shareImagePath, shareImageSize } from '../../content/compose/head';
import type { SiteContext } from '../../content/compose/site-context';
import { openImage } from '../../content/images/source';
import { routeIn } from '../../content/language/language';
import type { Entry } from '../../content/schema/kind';
import { fillValues } from '../../content/values';
import type { Derived } from './derived';

/** Each page's `shareImage`, by its route, as a JPEG of the size that sharing sites ask for. */
export function chosenShareImages(
  entries: readonly Entry[],
  { site, values }: SiteContext,
  pathOf: (address: string) => string | undefined,
): Map<string, Derived> {
  const background = paletteOf(site.colors).ink;
  const chosen = new Map<string, Derived>();
  for (const entry of entries) {
    const { shareImage } = entry.record;
    const path = typeof shareImage === 'string' && pathOf(fillValues(shareImage, values));
    if (!path) continue;
    const route = routeIn(entry.language, entry.route);
    chosen.set(route, {
      file: shareImagePath(route),
      source: () => Buffer.concat([readFileSync(path), Buffer.from(background)]),
      make: () =>
        openImage(readFileSync(path))
          .resize(shareImageSize)
          .flatten({ background })
          .jpeg({ quality: 85 })
          .toBuffer(),
    });
  }
  return chosen;
}
