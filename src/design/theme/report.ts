import { css, type SerializedStyles } from '@emotion/react';
import { standInPalette } from '../../lib/palette';
import { headerHeight, media, space } from './tokens';

// Escapes by code point, so that a quotation mark or `<` cannot end the string or the stylesheet.
const quoted = (words: string): string =>
  `"${words.replace(/[^a-z]/giu, (each) => `\\${each.codePointAt(0)?.toString(16)} `)}"`;

const marginal = { font: '8pt sans-serif', color: standInPalette.paperQuiet };

// The cover fills its sheet, and the drawing takes only the room that the words leave.
const cover = css({
  display: 'flex',
  minBlockSize: `calc(100vh - ${headerHeight} - 2mm)`,
  breakAfter: 'page',
  paddingBlock: '14mm 0',
  '>div': {
    flex: 1,
    '>div': { flex: 1, display: 'flex', flexDirection: 'column', alignItems: 'stretch' },
  },
  h1: { fontSize: '4.2rem' },
  '.drawing': {
    display: 'block',
    flex: '1 1 0',
    minBlockSize: 0,
    contain: 'size layout',
    maxInlineSize: '115mm',
  },
  '.drawing img': { position: 'absolute', blockSize: '100%' },
  ul: { display: 'flex', li: { flex: 1 } },
  '.drawing *': { animation: 'none' },
});

const parts = css({
  // A margin, as it collapses at a page break. Padding would push the section onto the next page.
  'main>section': { paddingBlock: 0, marginBlockEnd: space(12), breakInside: 'avoid' },
  'ul+ol>li': { paddingBlock: space(2) },
  // A part with a chart, or with facts and evidence, starts a sheet.
  'main>section:has(dl,ul+ol)': { breakBefore: 'page' },
  h2: { fontSize: '2.3rem' },
  '.prose': { lineHeight: 1.5, h3: { fontSize: '1.45rem', marginBlockStart: '1.1em' } },
  'main .prose pre': { padding: space(2, 4), marginBlockStart: space(2) },
  dl: { display: 'grid', gridTemplateColumns: '1fr 1fr', '>div': { paddingBlock: space(2) } },
});

/** Makes a page print as a document: a cover, numbered sheets, and `notice` at the top of each. */
export const report = (notice: string): SerializedStyles =>
  css({
    [media.print]: [
      parts,
      {
        page: 'report',
        // Of the header, only the brand stays.
        'footer,>header>*>*+*': { display: 'none' },
        'main>div:first-of-type': cover,
      },
    ],
    '@page report': {
      size: 'A4',
      marginTop: '20mm',
      marginBottom: '20mm',
      '@top-center': { ...marginal, content: quoted(notice) },
      '@bottom-center': { ...marginal, content: 'counter(page)' },
    },
  });
