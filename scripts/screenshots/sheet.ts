import { html, type Html } from '../../src/lib/html';
import { signals, standInPalette as palette } from '../../src/lib/palette';
import type { ComparedPage } from './compare';
import { fileOf, widths } from './shots';

const styles = `
body{margin:2rem;font:15px/1.5 system-ui;background:${palette.band};color:${palette.ink}}
main{display:flex;flex-wrap:wrap;gap:2rem;align-items:start}
section{padding:1rem;background:${palette.card};border-block-start:4px solid ${signals.high}}
section.same{border-color:${palette.paperRule}}
h2,p{margin:0 0 .5rem;font-size:1em}
a{color:${palette.paperAccent}}
p{inline-size:0;min-inline-size:100%}
a:has(img){display:inline-flex;vertical-align:top}`;

const scale = 1 / 5;

function card({ route, status, changedAt }: ComparedPage): Html {
  const address = (run: string, width: number): string =>
    `${run}/${encodeURIComponent(fileOf(route, width))}`;
  const changes = changedAt.map(
    (width) =>
      html` · ${`${width}`} px: <a href="${address('changes', width)}">changes</a>,
        <a href="${address('before', width)}">before</a>`,
  );
  const pictures = widths.map((width) => {
    const picture = address(status === 'removed' ? 'before' : 'now', width);
    return html`<a href="${picture}">
      <img src="${picture}" width="${`${width * scale}`}" alt="${route} at ${`${width}`} px" />
    </a>`;
  });
  return html`<section class="${status}">
    <h2>${route}</h2>
    <p>${status}${changes}</p>
    ${pictures}
  </section>`;
}

/** An HTML page of all the screenshots, with the changed pages first. */
export function contactSheet(pages: ComparedPage[]): string {
  const isSame = ({ status }: ComparedPage): number => Number(status === 'same');
  const cards = pages.toSorted((one, other) => isSame(one) - isSame(other)).map(card);
  const head = `<meta charset="utf-8"><title>Contact sheet</title><style>${styles}</style>`;
  const body = html`<h1>Contact sheet</h1>
    <main>${cards}</main>`;
  return `<!DOCTYPE html><html lang="en">${head}${body.markup}</html>`;
}
