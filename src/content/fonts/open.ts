// To load these lazily, import this file lazily. In a build, Gatsby turns `import('subset-font')`
// into a bare `require`, which has no `default`.
import { create, type Font, type Glyph } from 'fontkit';
import subsetFont from 'subset-font';
import { charactersIn, latinRanges } from './letters';
import { BadFont } from './source';

const damaged = 'is damaged, or is not a font. Use a TTF, OTF, WOFF or WOFF2 file from its maker.';

const glyphsTried = 200;

export async function openFont(bytes: Buffer): Promise<Font> {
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
