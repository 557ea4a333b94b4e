import { css, type SerializedStyles } from '@emotion/react';
import { color, fluid, font, leading } from './tokens';

export const label = css({
  font: `.78rem/1.5 ${font.label}`,
  letterSpacing: 'var(--tracking)',
  textTransform: 'var(--capitals)' as 'uppercase',
  color: color.accent,
});

export const quiet = css({ color: color.quiet });
export const small = css({ fontSize: '.94rem', lineHeight: leading(1.55) });
/** Turns kerning off, because the text font sets 9.1 so tightly that it reads as 91. */
export const figures = css({ fontKerning: 'none' });
export const lead = css(quiet, { fontSize: fluid(4.5, 5.25), maxInlineSize: '38em' });

/** The heading font, for figures and quotations. `from` and `to` are as in `fluid`. */
export const display = (from: number, to: number, lineHeight = 1.1): SerializedStyles =>
  css({
    font: `${fluid(from, to)}/${leading(lineHeight)} ${font.heading}`,
    letterSpacing: 'var(--tight)',
  });

export const screenReadersOnly = css({
  position: 'absolute',
  inlineSize: 1,
  blockSize: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});

export const textLink = css({
  color: color.accent,
  textDecoration: 'underline',
  ':hover': { textDecorationThickness: 2 },
});
