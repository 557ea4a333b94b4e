import { join } from 'node:path';
import sharp, { type OverlayOptions } from 'sharp';
import type { Logo } from '../../content/compose/logo';
import { shareImageSize } from '../../content/compose/head';
import { drawings } from '../../content/drawings';
import type { OwnFace } from '../../content/fonts/faces';
import { drawingStyles } from '../../design/theme/drawing';
import type { Palette } from '../../lib/palette';
import { surfacesOf } from '../../design/theme/surfaces';
import { facesFor } from './share-fonts';
import { drawBlocks, typesetter, type Block, type Placed } from './share-text';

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

const margin = 72;
const column = wordsWidth - margin - 10;
// A heading takes the first of these that holds it.
const headingSizes = [
  { size: 68, lines: 3 },
  { size: 54, lines: 4 },
  { size: 42, lines: 5 },
];

async function drawWords(card: ShareCard): Promise<Buffer> {
  const { lang, dir, logo, palette } = card;
  const mirrored = dir === 'rtl';
  const set = await typesetter(card);
  const faces = (first: 'heading' | 'text' | 'label'): string[] => facesFor(first, card.fonts);
  const large = { fonts: faces('heading'), colour: palette.paper, width: column, tracking: -0.02 };
  const small = { fonts: faces('label'), width: column, size: 20, tracking: 0.075, leading: 1.3 };

  const indent = logo.outline ? 56 : markWidth(logo) + 12;
  const company = set(logo.hasName ? '' : card.company, {
    ...large,
    ...{ width: column - indent, size: 38, leading: 1, lines: 2 },
  });
  // The capital of µ is a Greek letter, and another unit.
  const capitals = card.label.replace(/[^µ]+/g, (part) => part.toLocaleUpperCase(lang));
  const label = set(capitals, {
    ...small,
    // As on the pages, a script with no capitals takes the text face and a larger size.
    ...(mirrored && { fonts: faces('text'), size: 26, tracking: 0 }),
    ...{ colour: palette.inkAccent, lines: 2 },
  });
  const leading = mirrored || /\p{sc=Arabic}/u.test(card.heading) ? 1.4 : 1.08;
  const heading = set(card.heading, ...headingSizes.map((fit) => ({ ...large, ...fit, leading })));
  const host = set(card.host, { ...small, colour: palette.inkQuiet, lines: 1 });

  const at = (block: Block | undefined, top: number, inset = 0): Placed[] =>
    block ? [{ block, top, left: mirrored ? wordsWidth - margin - column : margin + inset }] : [];
  const above = label ? label.getHeight() + (heading ? 26 : 0) : 0;
  const top = (height + 16 - above - (heading?.getHeight() ?? 0)) / 2;
  return drawBlocks({ width: wordsWidth, height }, [
    ...at(company, 68, indent),
    ...at(label, top),
    ...at(heading, top + above),
    ...at(host, height - 90),
  ]);
}

const fitted = (src: string, width: number, height: number): Promise<Buffer> =>
  sharp(join('public', src))
    .resize(width, height, { fit: 'contain', background: '#0000' })
    .png({ compressionLevel: 0 })
    .toBuffer();

/** Draws the preview image for a shared link. */
export async function drawShareCard(card: ShareCard): Promise<Buffer> {
  const mirrored = card.dir === 'rtl';
  const layers: OverlayOptions[] = [
    {
      input: await drawWords(card),
      raw: { width: wordsWidth, height, channels: 4 },
      left: mirrored ? width - wordsWidth : 0,
      top: 0,
    },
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
