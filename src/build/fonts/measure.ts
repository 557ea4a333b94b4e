import type { Font } from 'fontkit';
import type { Face } from '../../content/fonts/faces';

export const sample =
  'We test how an attacker would reach your systems, and report what to fix first. Request a Consultation';

/** The sample's width in ems, in the local fonts that src/design/theme/fonts.ts falls back to. */
const localWidths: Record<Face, number> = {
  heading: 40.99,
  text: 45.28,
  strong: 48.82,
  label: 61.21,
};

const percent = (ratio: number): string => `${(ratio * 100).toFixed(1)}%`;

/** The descriptors that make the face's local font as wide and as tall as `font`. */
export function fallbackFor(face: Face, font: Font): string {
  const scale = font.layout(sample).advanceWidth / font.unitsPerEm / localWidths[face];
  const scaled = (units: number): string => percent(Math.abs(units) / font.unitsPerEm / scale);
  return (
    `size-adjust:${percent(scale)};ascent-override:${scaled(font.ascent)};` +
    `descent-override:${scaled(font.descent)};line-gap-override:${scaled(font.lineGap)}`
  );
}
