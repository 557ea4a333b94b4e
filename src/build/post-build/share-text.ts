// Skia shapes, orders and wraps the words of a share image, with the libraries that Chrome uses.
import { readFileSync } from 'node:fs';
import startSkia, { type Paragraph, type TextStyle, type Typeface } from 'canvaskit-wasm';
import { lettering, lettersOf } from '../../content/fonts/lettering';
import type { PageLanguage } from '../../design/theme/languages';

export interface Setting {
  /** Paths, in the order to try them. No font of the machine's is ever used. */
  fonts: string[];
  colour: string;
  width: number;
  size: number;
  /** In ems, as is `leading`. */
  tracking: number;
  leading: number;
  /** More than these end in an ellipsis. */
  lines: number;
}

export type Block = Paragraph;

export interface Placed {
  block: Block;
  left: number;
  top: number;
}

const started = startSkia().then((skia) => {
  const provider = skia.TypefaceFontProvider.Make();
  const collection = skia.FontCollection.Make();
  collection.setDefaultFontManager(provider);
  const typefaces = new Map<string, Typeface>();

  function has(path: string, letters: string): boolean {
    if (!typefaces.has(path)) {
      provider.registerFont(readFileSync(path), path);
      typefaces.set(path, provider.matchFamilyStyle(path, {}));
    }
    return typefaces.get(path)?.getGlyphIDs(letters).includes(0) === false;
  }
  return { skia, collection, has };
});

const graphemes = new Intl.Segmenter();

// Spacing would part the letters of a script that joins them.
const mayJoin = /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])\p{Lo}/u;

/** Lets a long name wrap after its dots, and keeps C++ on one line. Neither mark is drawn. */
const withBreaks = (text: string): string =>
  text
    .replace(/\S{30,}/g, (name) => name.replace(/[._](?=\w)/g, '$&\u200b'))
    .replace(/\+(?=\+)/g, '+\u2060');

/** Sets a text in the first setting that holds it, or else the last. Gives nothing if a letter is lacking. */
type Typesetter = (text: string, ...settings: Setting[]) => Block | undefined;

export async function typesetter({ lang, dir }: PageLanguage): Promise<Typesetter> {
  const { skia, collection, has } = await started;

  function layOut(text: string, { fonts, size, ...setting }: Setting): Block | undefined {
    // Skia's own fallback drops a letter that follows an unseen mark, so each font is chosen here.
    const fontFor = (letter: string): string | undefined =>
      fonts.find((path) => has(path, lettersOf(letter).join('') || ' '));
    const runs: { font: string; text: string }[] = [];
    for (const { segment } of graphemes.segment(withBreaks(lettering(text)))) {
      const [font, last] = [fontFor(segment), runs.at(-1)];
      if (!font) return undefined;
      if (last?.font === font) last.text += segment;
      else runs.push({ font, text: segment });
    }

    const main = fontFor('…') ?? '';
    const type = { fontSize: size, heightMultiplier: setting.leading, halfLeading: true };
    const styleOf = (font: string): TextStyle => ({
      ...type,
      fontFamilies: [font, main],
      color: skia.parseColorString(setting.colour),
      letterSpacing: mayJoin.test(text) ? 0 : setting.tracking * size,
      locale: lang,
    });
    const style = new skia.ParagraphStyle({
      textDirection: dir === 'rtl' ? skia.TextDirection.RTL : skia.TextDirection.LTR,
      textAlign: skia.TextAlign.Start,
      maxLines: setting.lines,
      ellipsis: '…',
      // Lines stay evenly spaced, whichever fonts their letters come from.
      strutStyle: { ...type, fontFamilies: [main], strutEnabled: true, forceStrutHeight: true },
      textStyle: styleOf(main),
    });
    const builder = skia.ParagraphBuilder.MakeFromFontCollection(style, collection);
    for (const run of runs) {
      builder.pushStyle(new skia.TextStyle(styleOf(run.font)));
      builder.addText(run.text);
      builder.pop();
    }
    const block = builder.build();
    builder.delete();
    block.layout(setting.width);
    return block;
  }

  return (text, ...settings) => {
    for (const setting of text ? settings : []) {
      const block = layOut(text, setting);
      if (!block || setting === settings.at(-1)) return block;
      if (!block.didExceedMaxLines() && block.getMinIntrinsicWidth() <= setting.width) return block;
      block.delete();
    }
    return undefined;
  };
}

/** Returns RGBA pixels, and frees the blocks: Skia's memory is not collected. */
export async function drawBlocks(
  { width, height }: { width: number; height: number },
  placed: Placed[],
): Promise<Buffer> {
  const { skia } = await started;
  const surface = skia.MakeSurface(width, height);
  if (!surface) throw new Error('There is not enough memory to draw a share image.');
  const canvas = surface.getCanvas();
  canvas.clear(skia.TRANSPARENT);
  for (const { block, left, top } of placed) {
    canvas.drawParagraph(block, left, top);
    block.delete();
  }
  const pixels = canvas.readPixels(0, 0, {
    width,
    height,
    colorType: skia.ColorType.RGBA_8888,
    alphaType: skia.AlphaType.Unpremul,
    colorSpace: skia.ColorSpace.SRGB,
  });
  surface.dispose();
  return Buffer.from(pixels as Uint8Array);
}
