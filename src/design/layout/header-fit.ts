import type { Chrome } from '../../content/compose/view';

// CSS cannot test whether a row fits, so this estimates it from the length of the header's text.
// Widths are averages in pixels. A slight underestimate only wraps the firm's name.

export const logoHeight = 32;

export const logoWidthOf = ({ aspect, hasName }: Chrome['logo']): number =>
  Math.round(Math.min(logoHeight * aspect, hasName ? 220 : 64));

const lengthOf = (text: string): number => [...text].length;
const longestWordIn = (text: string): number => Math.max(...text.split(/[\s-]/).map(lengthOf));

/** Too long to share a phone's header with the hotline's label. */
export const isLongName = (company: string): boolean =>
  lengthOf(company) > 18 || longestWordIn(company) > 8;

/** The minimum screen width, in em, at which each optional part of the header is shown. */
export interface HeaderFit {
  /** One per link. The menu, which has every link, is shown until the last one fits. */
  links: number[];
  hotlineNumber: number;
}

const [desktop, wide, widest] = [1024, 1280, 2560];

export function headerFit({ company, logo, header, languages, hotline }: Chrome): HeaderFit {
  const nameOnTwoLines = Math.max(longestWordIn(company), lengthOf(company) * 0.66);
  const brand = logoWidthOf(logo) + (logo.hasName ? 0 : 10 + 10 * nameOnTwoLines);
  const fixed = [
    brand,
    20,
    ...languages.map(({ label }) => 7 * lengthOf(label)),
    7.6 * lengthOf(header.hotline),
    16,
    36 + 8 * lengthOf(header.action.label),
  ];

  function fitsFrom(least: number, parts: number[]): number {
    const needs = (screen: number): number => {
      const growth = Math.min(1, (screen - 384) / 960);
      const [gap, gutter] = [8 + 18 * growth, 20 + 20 * growth];
      return [...fixed, ...parts].reduce((sum, part) => sum + part + gap, 2 * gutter);
    };
    let screen = least;
    while (screen < widest && needs(screen) > screen) screen += 16;
    return screen / 16;
  }

  const widths = header.links.map(({ label, menu }) => 7.6 * lengthOf(label) + (menu ? 24 : 0));
  const all = fitsFrom(desktop, widths);
  const menu = 34;
  // The hotline number is hidden first: it shows only once the name fits on one line.
  const restOfName = logo.hasName ? 0 : 10 * (lengthOf(company) - nameOnTwoLines);
  return {
    links: widths.map((_, index) =>
      Math.min(all, fitsFrom(desktop, [...widths.slice(0, index + 1), menu])),
    ),
    hotlineNumber: fitsFrom(wide, [...widths, 8 * lengthOf(hotline.label) - 16 + restOfName]),
  };
}
