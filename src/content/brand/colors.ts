import { clampChroma, formatHex, interpolate, oklch, wcagContrast } from 'culori';
import { signals, standInPalette, type Palette } from '../../lib/palette';
import type { FieldFault } from '../problem';
import type { SiteRecord } from '../schema/site';
import { quote } from '../wording';

type Chosen = NonNullable<SiteRecord['colors']>;
type Choice = keyof Chosen;

const hexOf = (typed = ''): string | undefined =>
  /^#?([\da-f]{3}){1,2}$/i.test(typed) ? formatHex(`#${typed.replace('#', '')}`) : undefined;

const mix = (from: string, to: string, share: number): string =>
  formatHex(interpolate([from, to], 'oklab')(share));

/** A grey with a trace of the colour's hue. */
function greyOf(color: string, l: number): string {
  const { c = 0, h } = oklch(color) ?? {};
  return formatHex({ mode: 'oklch', l, c: Math.min(c, 0.035), h });
}

/** Derives the site's palette from the four colours that a firm chooses. */
export function paletteOf(chosen: Chosen = {}): Palette {
  const [dark, light] = [hexOf(chosen.dark), hexOf(chosen.light)];
  const [ink, paper] = [dark ?? standInPalette.ink, light ?? standInPalette.paper];
  const accents = {
    inkAccent: hexOf(chosen.accentOnDark) ?? standInPalette.inkAccent,
    paperAccent: hexOf(chosen.accentOnLight) ?? standInPalette.paperAccent,
  };
  if (!dark && !light) return { ...standInPalette, ...accents };
  // Contrast on the dark colour never depends on the light one, so each can be fixed alone.
  return {
    ...{ ink, paper, ...accents },
    inkRaised: mix(ink, signals.white, 0.05),
    inkQuiet: greyOf(ink, 0.78),
    inkRule: mix(ink, paper, 0.17),
    band: mix(paper, ink, 0.045),
    card: mix(paper, signals.white, 0.7),
    paperQuiet: greyOf(ink, 0.45),
    paperRule: mix(paper, ink, 0.14),
    control: greyOf(ink, 0.58),
  };
}

interface Pair {
  what: string;
  ratio: number;
  /** WCAG 2.2 AA: 4.5 for text, and 3 for the edge of a control. */
  least: number;
}

/** For each chosen colour, the contrast pairs that depend on it, on their worst background. */
function pairsOf(palette: Palette): Record<Choice, Pair[]> {
  const { inkRaised, band } = palette;
  const pair = (what: string, color: string, behind: string, least = 4.5): Pair => ({
    ...{ what, least },
    ratio: wcagContrast(color, behind),
  });
  return {
    dark: [
      pair('the hotline on it', signals.hotline, inkRaised),
      pair('quiet text on it', palette.inkQuiet, inkRaised),
      pair("a field's edge on it", palette.control, inkRaised, 3),
    ],
    light: [
      pair('an error on it', signals.critical, band),
      pair('quiet text on it', palette.paperQuiet, band),
      pair("a field's edge on it", palette.control, band, 3),
    ],
    accentOnDark: [pair('it on the dark colour', palette.inkAccent, inkRaised)],
    accentOnLight: [pair('it on the light colour', palette.paperAccent, band)],
  };
}

const failing = (chosen: Chosen, choice: Choice): Pair | undefined =>
  pairsOf(paletteOf(chosen))[choice].find(({ ratio, least }) => ratio < least);

/** The nearest lighter or darker shade of the same hue that has enough contrast. */
function nearestPassing(chosen: Chosen, choice: Choice, from: string): string | undefined {
  const start = oklch(from);
  const lighter = choice === 'light' || choice === 'accentOnDark';
  for (let step = 1; start && step <= 200; step++) {
    const l = Math.min(1, Math.max(0, start.l + (lighter ? step : -step) / 200));
    const tried = formatHex(clampChroma({ ...start, l }, 'oklch'));
    if (!failing({ ...chosen, [choice]: tried }, choice)) return tried.toUpperCase();
  }
  return undefined;
}

const shadeOf = {
  dark: 'ink',
  light: 'paper',
  accentOnDark: 'inkAccent',
  accentOnLight: 'paperAccent',
} as const;

export function colorFaults(chosen: Chosen = {}): FieldFault[] {
  // Check each colour with the earlier suggestions applied, so that they all pass together.
  const mended = { ...chosen };
  return (Object.keys(shadeOf) as Choice[]).flatMap((choice) => {
    const [path, typed] = [['colors', choice], chosen[choice]];
    if (typed && !hexOf(typed)) {
      return { path, message: `${quote(typed)} is not a colour. Write one like #0A5F52.` };
    }
    const pair = failing(mended, choice);
    if (!pair) return [];
    const color = paletteOf(mended)[shadeOf[choice]].toUpperCase();
    const nearest = nearestPassing(mended, choice, color);
    mended[choice] = nearest ?? mended[choice];
    const ratio = Math.floor(pair.ratio * 10) / 10;
    const remedy = nearest
      ? `The nearest colour that passes is ${nearest}.`
      : 'Make the dark colour darker, and the light one lighter.';
    const message = `With ${color}, ${pair.what} has a contrast of ${ratio} to 1, and WCAG asks for ${pair.least}. ${remedy}`;
    return { path, message };
  });
}
