import type { Font } from 'fontkit';
import subsetFont from 'subset-font';
import { latin, type Face, type OwnFace } from '../../content/fonts/faces';
import { rangeOf } from '../../content/fonts/letters';
import { codePointsFor } from '../../content/fonts/parts';
import { openFont } from '../../content/fonts/source';
import { fallbackFor, sample } from './measure';
import { trimming } from './trimming';

/** One subset to make. `part` is a named range, or else a script's code. */
export interface Order {
  face: Face;
  script: string;
  part: string;
}

/** What the pages need to know of a subset. */
export interface CutFacts {
  range: string;
  /** Whether the file holds both weights of text. */
  hasBold: boolean;
  /** Whether the font that it was cut from can be set bolder. */
  isVariable: boolean;
  fallbacks: OwnFace['fallbacks'];
}

/** Every axis of a variable font, fixed at one weight and at the face's size. */
function axesAt(font: Font, face: Face, weight: number): Record<string, number> {
  const wanted: Record<string, number> = { wght: weight, opsz: face === 'heading' ? 28 : 16 };
  return Object.fromEntries(
    Object.entries(font.variationAxes).flatMap(([tag, axis]) =>
      axis ? [[tag, Math.min(axis.max, Math.max(axis.min, wanted[tag] ?? axis.default))]] : [],
    ),
  );
}

/** Subsets a font. There are no bytes if it has none of the part's letters. */
export async function cutFont(
  source: Buffer,
  { face, script, part }: Order,
): Promise<{ facts: CutFacts; bytes?: Buffer }> {
  const font = await openFont(source);
  const points = codePointsFor(part, font);
  const pinned = (as: Face): Record<string, number> =>
    axesAt(font, as, as === 'strong' ? 600 : 400);
  const [min = 400, max = 400] = [pinned('text').wght, pinned('strong').wght];
  const isVariable = max > min;
  // Another script's bold is a file of its own, so that the preloaded one stays small.
  const hasBold = isVariable && face === 'text' && script === latin;
  const facts = { range: rangeOf(points), hasBold, isVariable, fallbacks: [] };
  if (points.length === 0) return { facts };

  // Any feature may be what joins the letters of another script.
  const options = trimming(script === latin ? ['calt', 'rlig', 'rvrn'] : undefined);
  const letters = points.map((point) => String.fromCodePoint(point)).join('');
  const bytes = await subsetFont(source, letters, {
    ...options,
    targetFormat: 'woff2',
    variationAxes: hasBold ? { ...pinned(face), wght: { min, max, default: min } } : pinned(face),
  });

  const fallbacks: CutFacts['fallbacks'] = [];
  const hasSample = part === 'core' && [...sample].every((letter) => letters.includes(letter));
  for (const as of hasSample ? [face, ...(hasBold ? (['strong'] as const) : [])] : []) {
    const instance = await subsetFont(source, sample, {
      ...options,
      targetFormat: 'sfnt',
      variationAxes: pinned(as),
    });
    fallbacks.push({ face: as, sizes: fallbackFor(as, await openFont(instance)) });
  }
  return { bytes, facts: { ...facts, fallbacks } };
}
