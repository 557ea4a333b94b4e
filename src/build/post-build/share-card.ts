import { join } from 'node:path';
import { createElement, type CSSProperties, type ReactNode } from 'react';
import satori from 'satori';
import sharp, { type OverlayOptions } from 'sharp';
import type { Logo } from '../../content/compose/logo';
import { shareImageSize } from '../../content/compose/head';
import { withoutIsolates } from '../../content/language/isolate';
import { drawings } from '../../content/drawings';
import type { OwnFace } from '../../content/fonts/faces';
import { drawingStyles } from '../../design/theme/drawing';
import type { Palette } from '../../lib/palette';
import { surfacesOf } from '../../design/theme/surfaces';
import { familiesFor, loadFonts } from './share-fonts';

export interface ShareCard {
  lang: string;
  dir: string;
  company: string;
  label: string;
  heading: string;
  host: string;
  art?: string;
  /** Takes the place of `art`. Its file is in public/. */
  picture?: string;
  logo: Logo;
  palette: Palette;
  /** The firm's own faces. Their files are in public/. */
  fonts?: OwnFace[];
}

const { width, height } = shareImageSize;

const wordsWidth = 690;
// Smaller than a drawing, which has margins of its own.
const pictureSize = 450;
const markHeight = 52;
const markWidth = ({ aspect, hasName }: Logo): number =>
  Math.round(Math.min(markHeight * aspect, hasName ? 420 : 120));

// The SVG renderer knows neither CSS variables nor :is().
const pensOf = (palette: Palette): string =>
  drawingStyles
    .replace(/@media[^]*/, '')
    .replace(/^.*:is\(.*$/m, '')
    .replace(
      /var\(--(\w+)\)/g,
      (_, name: string) => (surfacesOf(palette).ink as Record<string, string>)[name] ?? 'none',
    );

const backgrounds = new Map<string, Promise<Buffer>>();

// Cached, because many pages share a drawing and rendering it is most of the work.
function background(card: ShareCard): Promise<Buffer> {
  const { art = drawings.fort.art, picture, dir, logo, palette } = card;
  const mirrored = dir === 'rtl';
  const outline = `<path d="${logo.outline}" transform="translate(${mirrored ? width - 111 : 68} 62) scale(1.8)" fill="none" stroke="${palette.inkAccent}" stroke-width="1.3"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <style>${pensOf(palette)}</style><rect width="100%" height="100%" fill="${palette.ink}"/>
    <g class="drawing" transform="translate(${mirrored ? 30 : wordsWidth} 75)">${picture ? '' : art}</g>
    ${logo.outline ? outline : ''}
  </svg>`;
  const drawn = backgrounds.get(svg) ?? sharp(Buffer.from(svg)).raw().toBuffer();
  backgrounds.set(svg, drawn);
  return drawn;
}

const box = (style: CSSProperties, ...children: ReactNode[]): ReactNode =>
  createElement(
    'div',
    { style: { display: 'flex', flexDirection: 'column', ...style } },
    ...children,
  );

// The renderer fails on zero-width characters. A non-joiner becomes a space, to keep letters apart.
const visible = (text: string): string => text.replaceAll('\u200c', ' ').replace(/\p{DI}/gu, '');

function words(card: ShareCard): ReactNode {
  const { dir, company, label, heading, host, logo, palette } = card;
  const mirrored = dir === 'rtl';
  const families = familiesFor(card, card.fonts);
  const small = { fontFamily: families.label, fontSize: 20, letterSpacing: 1.5 };
  // Arabic letters join, so they get no letter spacing. The renderer misplaces vowel marks, so they go.
  const [ownLabel, ownHeading] = mirrored
    ? [
        { fontFamily: families.joinedLabel, fontSize: 26, letterSpacing: 0 },
        {
          fontFamily: families.joinedHeading,
          lineHeight: 1.4,
          letterSpacing: 0,
          lineClamp: 4,
        },
      ]
    : [];
  const plain = (text: string): string =>
    visible(withoutIsolates(mirrored ? text.replace(/\p{M}/gu, '') : text));
  const fontSize = heading.length > 90 ? 42 : heading.length > 50 ? 54 : 68;
  return box(
    {
      boxSizing: 'border-box',
      direction: mirrored ? 'rtl' : 'ltr',
      width: wordsWidth,
      height,
      padding: mirrored ? '68px 72px 64px 10px' : '68px 10px 64px 72px',
      justifyContent: 'space-between',
      color: palette.paper,
      fontFamily: families.heading,
    },
    box(
      {
        fontSize: 38,
        // A firm's font may have tall lines, which would drop the name below the logo.
        lineHeight: 1,
        minHeight: 38,
        margin: `0 ${logo.outline ? 56 : markWidth(logo) + 12}px`,
        letterSpacing: -0.7,
        ...(/\p{sc=Arabic}/u.test(company) && {
          fontFamily: families.joinedHeading,
          letterSpacing: 0,
        }),
      },
      logo.hasName ? '' : plain(company),
    ),
    box(
      { gap: 26 },
      box({ ...small, ...ownLabel, color: palette.inkAccent }, plain(label).toUpperCase()),
      box(
        {
          display: 'block',
          fontSize,
          lineHeight: 1.08,
          letterSpacing: -1.3,
          lineClamp: 5,
          ...ownHeading,
        },
        plain(heading),
      ),
    ),
    box({ ...small, color: palette.inkQuiet }, host),
  );
}

const fitted = (src: string, width: number, height: number): Promise<Buffer> =>
  sharp(join('public', src))
    .resize(width, height, { fit: 'contain', background: '#0000' })
    .png({ compressionLevel: 0 })
    .toBuffer();

/** Draws the preview image for a shared link. */
export async function drawShareCard(card: ShareCard): Promise<Buffer> {
  const fonts = loadFonts(card.fonts);
  const lettering = await satori(words(card), { width: wordsWidth, height, fonts });
  const mirrored = card.dir === 'rtl';
  const layers: OverlayOptions[] = [
    { input: Buffer.from(lettering), left: mirrored ? width - wordsWidth : 0, top: 0 },
  ];
  if (card.picture) {
    const input = await fitted(card.picture, pictureSize, pictureSize);
    const left = mirrored ? 36 : width - 36 - pictureSize;
    layers.push({ input, left, top: (height - pictureSize) / 2 });
  }
  if (card.logo.src) {
    const side = markWidth(card.logo);
    const input = await fitted(card.logo.src, side, markHeight);
    layers.push({ input, left: mirrored ? width - 72 - side : 72, top: 58 });
  }
  return sharp(await background(card), {
    raw: { width, height, channels: 4 },
  })
    .composite(layers)
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
