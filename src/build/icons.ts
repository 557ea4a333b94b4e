import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { paletteOf } from '../content/brand/colors';
import { logoPath } from '../content/brand/stand-in-logo';
import { openImage } from '../content/images/source';
import type { SiteRecord } from '../content/schema/site';
import { refreshDerived } from './post-build/derived';

/** The fraction of an icon's width that the logo fills. A home screen may crop it to a circle. */
const [inTab, onHomeScreen] = [0.75, 0.6];

/** Wraps a PNG in an ICO header with one directory entry. */
function ico(image: Buffer, size: number): Buffer {
  const header = Buffer.alloc(22);
  header.writeUInt16LE(1, 2); // type: icon
  header.writeUInt16LE(1, 4); // images
  header.writeUInt8(size, 6);
  header.writeUInt8(size, 7);
  header.writeUInt16LE(1, 10); // colour planes
  header.writeUInt16LE(32, 12); // bits per pixel
  header.writeUInt32LE(image.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, image]);
}

const svgOf = (inside: string): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${inside}</svg>\n`);

/** Draws the icons from the firm's logo mark, if any. An icon in static/ overrides them. */
export function drawIcons(site: SiteRecord, markFile: string | undefined): Promise<void> {
  const { ink, inkAccent } = paletteOf(site.colors);
  const outline = `<path d="${logoPath}" fill="none" stroke="${inkAccent}" stroke-width="1.5"/>`;
  const mark = markFile
    ? readFileSync(markFile)
    : Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">${outline}</svg>`);

  async function png(size: number, share: number): Promise<Buffer> {
    const side = Math.round(size * share);
    const input = await openImage(mark).resize(side, side, { fit: 'inside' }).png().toBuffer();
    return sharp({ create: { width: size, height: size, channels: 3, background: ink } })
      .composite([{ input }])
      .png({ palette: true })
      .toBuffer();
  }

  // A firm's own SVG is never published as it is, because it could hold a script.
  const svg = async (): Promise<Buffer> =>
    svgOf(
      markFile
        ? `<image width="32" height="32" href="data:image/png;base64,${(await png(96, inTab)).toString('base64')}"/>`
        : `<rect width="32" height="32" fill="${ink}"/><g transform="translate(4 4)">${outline}</g>`,
    );

  const icons = Object.entries({
    'favicon.svg': svg,
    'favicon.ico': async () => ico(await png(32, inTab), 32),
    'apple-touch-icon.png': () => png(180, onHomeScreen),
    'icon-192.png': () => png(192, onHomeScreen),
    'icon-512.png': () => png(512, onHomeScreen),
  })
    .filter(([file]) => !existsSync(join('static', file)))
    .map(([file, make]) => ({ file, make, source: () => Buffer.concat([Buffer.from(ink), mark]) }));
  return refreshDerived('public', 'icons', icons);
}
