import { readFileSync } from 'node:fs';
import { createElement, type CSSProperties, type ReactNode } from 'react';
import satori, { type Font } from 'satori';
import sharp from 'sharp';
import { shareImageSize } from '../../content/compose/head';
import { drawings } from '../../drawings';
import { drawingStyles } from '../../theme/drawing';
import fontFiles from '../../theme/font-files.json';
import { logoPath } from '../../theme/logo';
import { palette } from '../../theme/palette';
import { surfaces } from '../../theme/surfaces';

export interface ShareCard {
  company: string;
  label: string;
  heading: string;
  host: string;
  art?: string;
}

const { width, height } = shareImageSize;

let fonts: Font[] | undefined;

const loadFonts = (): Font[] =>
  fontFiles
    .filter(({ face }) => face !== 'text')
    .map(({ face, part, url }) => ({
      name: `${face}-${part}`,
      data: readFileSync(`static${url}`),
    }));

const family = (face: string): string => `${face}-core,${face}-accents`;

// The SVG renderer knows neither CSS variables nor :is().
const pens = drawingStyles
  .replace(/@media[^]*/, '')
  .replace(/^.*:is\(.*$/m, '')
  .replace(
    /var\(--(\w+)\)/g,
    (_, name) => surfaces.ink[name as keyof typeof surfaces.ink] ?? 'none',
  );

const backgrounds = new Map<string, Promise<Buffer>>();

// Many pages share a drawing, and drawing it is most of the work.
function background(art: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <style>${pens}</style><rect width="100%" height="100%" fill="${palette.ink}"/>
    <g class="drawing" transform="translate(690 75)">${art}</g>
    <path d="${logoPath}" transform="translate(68 62) scale(1.8)" fill="none" stroke="${palette.inkAccent}" stroke-width="1.3"/>
  </svg>`;
  const drawn = backgrounds.get(art) ?? sharp(Buffer.from(svg)).raw().toBuffer();
  backgrounds.set(art, drawn);
  return drawn;
}

const box = (style: CSSProperties, ...children: ReactNode[]): ReactNode =>
  createElement(
    'div',
    { style: { display: 'flex', flexDirection: 'column', ...style } },
    ...children,
  );

function words({ company, label, heading, host }: ShareCard): ReactNode {
  const small = { fontFamily: family('label'), fontSize: 20, letterSpacing: 1.5 };
  const fontSize = heading.length > 90 ? 42 : heading.length > 50 ? 54 : 68;
  return box(
    {
      boxSizing: 'border-box',
      width: 690,
      height,
      padding: '68px 10px 64px 72px',
      justifyContent: 'space-between',
      color: palette.paper,
      fontFamily: family('heading'),
    },
    box({ fontSize: 38, marginLeft: 56, letterSpacing: -0.7 }, company),
    box(
      { gap: 26 },
      box({ ...small, color: palette.inkAccent }, label.toUpperCase()),
      box(
        { display: 'block', fontSize, lineHeight: 1.08, letterSpacing: -1.3, lineClamp: 5 },
        heading,
      ),
    ),
    box({ ...small, color: palette.inkQuiet }, host),
  );
}

/** The picture that stands for a page when its link is shared. */
export async function drawShareCard(card: ShareCard): Promise<Buffer> {
  fonts ??= loadFonts();
  const lettering = await satori(words(card), { width: 690, height, fonts });
  return sharp(await background(card.art ?? drawings.fort.art), {
    raw: { width, height, channels: 4 },
  })
    .composite([{ input: Buffer.from(lettering), left: 0, top: 0 }])
    .jpeg({ quality: 88, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
