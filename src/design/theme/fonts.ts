import type { OwnFace } from '../../content/fonts/faces';
import files from './font-files.json';
import signs from './signs-font.json';

export type FontFile = (typeof files)[number];

const families: Record<string, string> = {
  heading: 'Newsreader',
  text: 'Instrument Sans',
  label: 'IBM Plex Mono',
};

export const latinFace = ({ face, range, url }: FontFile): string =>
  `@font-face{font-family:'${families[face]}';font-weight:${face === 'text' ? '400 600' : 400};` +
  `font-display:swap;src:url(${url})format('woff2');unicode-range:${range}}`;

/** The firm's own face for this job, in Latin letters or in the page's other script. */
export const findFace = (
  own: readonly OwnFace[],
  face: string,
  script: 'latin' | 'other',
): OwnFace | undefined =>
  own.find((each) => each.face === face && (each.script === 'Latn') === (script === 'latin'));

export const localFonts = {
  heading: `local('Times New Roman'),local('Liberation Serif'),local('Tinos')`,
  text: `local('Arial'),local('Liberation Sans'),local('Arimo')`,
  strong: `local('Arial Bold'),local('Liberation Sans Bold'),local('Arimo Bold')`,
  label: `local('Menlo'),local('Liberation Mono'),local('Courier New')`,
};

export const ourStacks = {
  heading: `Newsreader,Signs,'Heading Fallback',serif`,
  text: `'Instrument Sans',Signs,'Text Fallback',sans-serif`,
  label: `'IBM Plex Mono','Label Fallback',monospace`,
};

// Local fonts scaled to the same width and height, so that nothing moves when a font arrives.
// The widths are ratios measured over the site's own headings, leads and buttons.
// With none of these fonts installed, the header's hotline link moves 3 px.
const fallbacks = (): Record<string, string> => ({
  heading: `@font-face{font-family:'Heading Fallback';src:${localFonts.heading};
size-adjust:101.9%;ascent-override:72.1%;descent-override:26%;line-gap-override:0%}`,
  text: `@font-face{font-family:'Text Fallback';src:${localFonts.text};
size-adjust:101.8%;ascent-override:95.3%;descent-override:24.6%;line-gap-override:0%}
@font-face{font-family:'Text Fallback';font-weight:600;src:${localFonts.strong};
size-adjust:97.7%;ascent-override:99.3%;descent-override:25.6%;line-gap-override:0%}`,
  label: `@font-face{font-family:'Label Fallback';src:${localFonts.label};
ascent-override:102.5%;descent-override:27.5%;line-gap-override:0%}`,
});

/** Our Latin faces, without those that the firm has replaced. */
export function fontStyles(own: readonly OwnFace[]): string {
  const isOurs = (face: string): boolean => !findFace(own, face, 'latin');
  return [
    ...files.filter(({ face }) => isOurs(face)).map(latinFace),
    `@font-face{font-family:Signs;font-display:swap;src:url(${signs.url});unicode-range:${signs.range}}`,
    ...Object.entries(fallbacks()).map(([face, rules]) => (isOurs(face) ? rules : '')),
    `:root{--heading:${ourStacks.heading};--sans:${ourStacks.text};--mono:${ourStacks.label}}`,
  ].join('');
}
