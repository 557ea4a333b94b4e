import type { Surface } from '../../content/schema/sections';
import { signals, type Palette } from '../../lib/palette';
import { color } from './tokens';

type Colors = Record<keyof typeof color, string>;

export function surfacesOf(palette: Palette): Record<Surface, Colors> {
  const paper: Colors = {
    surface: palette.paper,
    raised: palette.card,
    text: palette.ink,
    quiet: palette.paperQuiet,
    accent: palette.paperAccent,
    rule: palette.paperRule,
    control: palette.control,
    alarm: signals.critical,
  };
  const ink: Colors = {
    surface: palette.ink,
    raised: palette.inkRaised,
    text: palette.paper,
    quiet: palette.inkQuiet,
    accent: palette.inkAccent,
    rule: palette.inkRule,
    control: palette.control,
    alarm: signals.hotline,
  };
  return { paper, band: { ...paper, surface: palette.band }, ink };
}

// Forced-colours mode recolours text and boxes, but not SVG drawings.
const forced: Colors = {
  surface: 'Canvas',
  raised: 'Canvas',
  text: 'CanvasText',
  quiet: 'CanvasText',
  accent: 'LinkText',
  rule: 'GrayText',
  control: 'GrayText',
  alarm: 'CanvasText',
};

const variables = (colors: Colors): string =>
  Object.entries(colors)
    .map(([purpose, value]) => `--${purpose}:${value}`)
    .join(';');

/** Any element with `data-surface` sets the colours of all that it holds. */
export function surfaceColors(palette: Palette): string {
  const { ink, paper, band } = surfacesOf(palette);
  const printed = { ...paper, surface: signals.white, raised: signals.white };
  return (
    `:root,[data-surface=ink]{${variables(ink)}}[data-surface=paper]{${variables(paper)}}` +
    `[data-surface=band]{${variables(band)}}@media print{:root,[data-surface]{${variables(printed)}}}`
  );
}

export const surfaceStyles = `
body,[data-surface]{background:${color.surface};color:${color.text}}
@media print{[data-surface]{background:none}}
@media (forced-colors:active){svg{${variables(forced)}}}`;
