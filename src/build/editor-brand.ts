import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import type { Brand } from '../cms/settings';
import { paletteOf } from '../content/brand/colors';
import { logoPath } from '../content/brand/stand-in-logo';
import { imageKey } from '../content/images/picture';
import { entriesOf } from '../content/schema/kind';
import { siteKind } from '../content/schema/site';
import { loadContent } from '../engine/read/load';

const dataUrl = (type: string | undefined, bytes: Buffer): string =>
  `data:${type};base64,${bytes.toString('base64')}`;

function standInLogo(color: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="${color}" stroke-width="1.5" stroke-linejoin="round"><path d="${logoPath}"/></svg>`;
  return dataUrl('image/svg+xml', Buffer.from(svg));
}

/** Falls back to a default brand if site.md has an error, so that the editor opens to fix it. */
export function brandOf(content: string): Brand {
  const { entries, images } = loadContent(content);
  const site = entriesOf(siteKind, entries)[0]?.record;
  const palette = paletteOf(site?.colors);
  const logo = images.find((image) => site?.logo && imageKey(image) === imageKey(site.logo));
  return {
    company: site?.company ?? 'Editor',
    palette,
    logo: logo
      ? dataUrl(lookup(logo), readFileSync(join(content, logo)))
      : standInLogo(palette.inkAccent),
    logoHasName: Boolean(logo && site?.logoHasName),
  };
}
