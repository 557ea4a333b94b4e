import { readFile, stat } from 'node:fs/promises';
import type { Font, Glyph } from 'fontkit';
import { limits } from '../limits';
import { charactersIn, latinRanges } from './letters';

/** Its message tells a writer why the font cannot be used. */
export class BadFont extends Error {}

const damaged = 'is damaged, or is not a font. Use a TTF, OTF, WOFF or WOFF2 file from its maker.';

const glyphsTried = 200;

export async function readFontFile(path: string): Promise<Buffer> {
  const cannotOpen = ({ code }: NodeJS.ErrnoException): never => {
    throw new BadFont(`cannot be opened (${code}). Check its name and permissions.`);
  };
  const { size } = await stat(path).catch(cannotOpen);
  if (size > limits.fontMegabytes * 2 ** 20) {
    throw new BadFont(
      `is over the limit of ${limits.fontMegabytes} MB. Use its WOFF2 file, or one weight of it.`,
    );
  }
  return readFile(path).catch(cannotOpen);
}

/** The libraries are imported here, so that a site without fonts never waits for them. */
export async function openFont(bytes: Buffer): Promise<Font> {
  const [{ create }, subset] = await Promise.all([import('fontkit'), import('subset-font')]);
  // Gatsby compiles that import to a bare `require`, which gives the function itself.
  const subsetFont = typeof subset === 'function' ? subset : subset.default;
  try {
    const font = create(bytes);
    if ('fonts' in font) {
      throw new BadFont('is a collection of fonts. Use the TTF or OTF file of one of them.');
    }
    // Both libraries read lazily, so a file that is cut short shows only when its glyphs are drawn.
    const step = Math.ceil(font.numGlyphs / glyphsTried);
    for (let id = font.numGlyphs - 1; id >= 0; id -= step) {
      (font.getGlyph(id) as Glyph | null)?.path.toSVG();
    }
    if (font.characterSet.length === 0) throw new BadFont(damaged);
    await subsetFont(bytes, charactersIn(latinRanges.core), { targetFormat: 'sfnt' });
    return font;
  } catch (error) {
    throw error instanceof BadFont ? error : new BadFont(damaged, { cause: error });
  }
}
