import { css, type CSSObject, type SerializedStyles } from '@emotion/react';
import { brief, color, fluid, media, rule, space } from './tokens';

export const container = css({
  maxInlineSize: '80rem',
  marginInline: 'auto',
  // Paper has margins of its own, so the print styles close the gutter.
  paddingInline: `var(--gutter,${fluid(5, 10)})`,
});

export const stack = (step: number): SerializedStyles =>
  css({ display: 'flex', flexDirection: 'column', gap: space(step) });

/** A vertical stack. It uses grid, as browsers do not break a flex column across printed pages. */
export const pile = (step: number): SerializedStyles =>
  css({ display: 'grid', gridTemplateColumns: 'minmax(0,1fr)', gap: space(step) });

export const row = (step: number): SerializedStyles =>
  css({ display: 'flex', alignItems: 'center', gap: space(step) });

export const wrap = (step: number): SerializedStyles => css(row(step), { flexWrap: 'wrap' });

/** One column on a phone; the given tracks from a breakpoint up. */
export const columns = (from: string, tracks: string, gap: string): SerializedStyles =>
  css({
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr)',
    gap,
    [from]: { gridTemplateColumns: tracks.replace(/\dfr/g, 'minmax(0,$&)') },
  });

/** Spans for `count` items in rows of at most `most`. The shorter rows come first. */
export function evenRows(count: number, most: number): CSSObject {
  const rows = Math.ceil(count / most);
  const fewest = Math.floor(count / rows);
  const inShortRows = (rows - (count % rows)) * fewest;
  return {
    '>:nth-of-type(n)': { gridColumn: `span ${12 / Math.min(most, fewest + 1)}` },
    [`>:nth-of-type(-n+${inShortRows})`]: { gridColumn: `span ${12 / fewest}` },
  };
}

/** A grid whose rows are all full, however many items a writer adds. */
export function evenGrid(count: number, most: number, gap: string): SerializedStyles {
  return css({
    display: 'grid',
    gap,
    [media.tablet]: { gridTemplateColumns: 'repeat(12,minmax(0,1fr))', ...evenRows(count, 2) },
    [media.desktop]: evenRows(count, most),
  });
}

/** For items that must keep one size: the first number of columns that leaves none alone. */
export const columnsFor = (count: number, ...choices: [number, ...number[]]): number =>
  choices.find((across) => count < across || count % across !== 1) ?? choices[0];

export const card = css({ background: color.raised, border: rule, padding: fluid(6, 8) });

/** Makes a whole box the target of the one link in its heading. */
export const linkedBox = css({
  position: 'relative',
  transition: `border-color ${brief}`,
  'h3 a::after': { content: '""', position: 'absolute', inset: 0, zIndex: 1 },
  ':hover': { borderColor: color.accent, '--nudge': '4px' },
});

/** A list whose rows are ruled like a ledger's. */
export const ledger = css({
  borderBlockStart: `1px solid ${color.text}`,
  '>*': { borderBlockEnd: rule, paddingBlock: fluid(6, 8) },
});

export const notPrinted = css({ [media.print]: { display: 'none' } });
