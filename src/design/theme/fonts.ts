import files from './font-files.json';

export type FontFile = (typeof files)[number];

const families: Record<string, string> = {
  heading: 'Newsreader',
  text: 'Instrument Sans',
  label: 'IBM Plex Mono',
};

export const latinFace = ({ face, range, url }: FontFile, family = families[face]): string =>
  `@font-face{font-family:'${family}';font-weight:${face === 'text' ? '400 600' : 400};` +
  `font-display:swap;src:url(${url})format('woff2');unicode-range:${range}}`;

// Local fonts scaled to the same width and height, so that nothing moves when a font arrives.
// The widths are ratios measured over the site's own headings, leads and buttons.
// With none of these fonts installed, the header's hotline link moves 3 px.
const fallbacks = `
@font-face{font-family:'Heading Fallback';src:local('Times New Roman'),local('Liberation Serif'),local('Tinos');
size-adjust:101.9%;ascent-override:72.1%;descent-override:26%;line-gap-override:0%}
@font-face{font-family:'Text Fallback';src:local('Arial'),local('Liberation Sans'),local('Arimo');
size-adjust:101.8%;ascent-override:95.3%;descent-override:24.6%;line-gap-override:0%}
@font-face{font-family:'Text Fallback';font-weight:600;src:local('Arial Bold'),local('Liberation Sans Bold'),local('Arimo Bold');
size-adjust:97.7%;ascent-override:99.3%;descent-override:25.6%;line-gap-override:0%}
@font-face{font-family:'Label Fallback';src:local('Menlo'),local('Liberation Mono'),local('Courier New');
ascent-override:102.5%;descent-override:27.5%;line-gap-override:0%}`;

export const fontStyles = `${files.map((file) => latinFace(file)).join('')}${fallbacks}
:root{--heading:Newsreader,'Heading Fallback',serif;--sans:'Instrument Sans','Text Fallback',sans-serif;
--mono:'IBM Plex Mono','Label Fallback',monospace}`;

/** The label font, under a family name that the site's script loads after the first paint. */
export const lateLabelFace = {
  family: 'Late Label',
  files: files.filter(({ face }) => face === 'label').map(({ url, range }) => ({ url, range })),
  styles: `@media (scripting:enabled){html:root{--mono:'Late Label','Label Fallback',monospace}}`,
};
