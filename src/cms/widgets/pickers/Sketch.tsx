import type { ReactElement } from 'react';
import type { Section } from '../../../content/schema/sections';

type At = (position: number) => string;

const across = (count: number, draw: At): string =>
  Array.from({ length: count }, (_, index) => draw(6 + (index * 54) / count)).join('');
const down = (count: number, draw: At): string =>
  Array.from({ length: count }, (_, index) => draw(8 + (index * 28) / count)).join('');
const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const cards = across(3, (x) => box(x, 9, 16, 22));
const cardWords = across(3, (x) => `M${x + 3} 21h10m-10 4h7`);

/** On a 64 by 40 sheet: the quiet lines, then those in the accent. */
type Lines = [string, string];

const headingAndText: Lines = [down(5, (y) => `M26 ${y + 1}h32`), 'M6 9h15m-15 4h10'];

/** For the sections that look like something else. */
const sketches: { [Type in Section['type']]?: Lines } = {
  services: [cards + cardWords, across(3, (x) => ring(x + 5, 14.5, 2))],
  industries: [cards + cardWords, across(3, (x) => box(x + 3, 12.5, 4, 4))],
  stats: [
    across(3, (x) => `M${x} 29h14`),
    across(3, (x) => `M${x} 14l3-2v12${ring(x + 10, 19, 4)}`),
  ],
  features: [
    across(3, (x) => `M${x} 20h14m-14 4h14m-14 4h9`),
    across(3, (x) => ring(x + 3, 13, 2.5)),
  ],
  programmes: [down(3, (y) => `M22 ${y + 1}h36m-36 4h24`), down(3, (y) => box(6, y + 1, 10, 4))],
  steps: [
    across(4, (x) => `M${x + 5} 15h8.5M${x} 23h10m-10 4h7`),
    across(4, (x) => ring(x + 2.5, 15, 2.5)),
  ],
  chain: [across(4, (x) => box(x, 14, 9, 12)), 'M15 20h4.5m9 0H33m9 0h4.5'],
  ladder: [
    down(3, (y) => `M22 ${y + 3}h${44 - y}`),
    `M7 6v28m8-28v28${down(3, (y) => `M7 ${y + 3}h8`)}`,
  ],
  threats: [down(3, (y) => `M6 ${y + 1}h36m-36 4h24`), down(3, (y) => box(48, y + 1, 10, 4))],
  findings: ['M6 22h52M6 27h52M6 32h52', box(6, 8, 12, 7) + box(20, 8, 22, 7) + box(44, 8, 14, 7)],
  finding: [`${down(5, (y) => `M26 ${y + 1}h32`)}M6 20h14m-14 5h14m-14 5h9`, box(6, 9, 12, 5)],
  frameworks: [
    down(2, (y) => `M24 ${y + 1}h16m4 0h14m-34 4h16m4 0h10m-30 4h10`),
    down(2, (y) => `M6 ${y + 1}h12`),
  ],
  regulations: [
    down(2, (y) => across(3, (x) => box(x, y, 16, 11))),
    down(2, (y) => across(3, (x) => `M${x + 3} ${y + 4}h7`)),
  ],
  checklist: [
    down(3, (y) => across(2, (x) => `M${x + 8} ${y + 3}h15`)),
    down(3, (y) => across(2, (x) => `M${x} ${y + 3}l2 2 3-4`)),
  ],
  stack: [
    down(3, (y) => box(22, y + 1, 10, 4) + box(35, y + 1, 8, 4) + box(46, y + 1, 12, 4)),
    down(3, (y) => `M6 ${y + 3}h11`),
  ],
  testimonials: ['M20 12h38m-38 6h38m-38 6h24M20 31h12', 'M9 10l-2 7m7-7l-2 7'],
  statements: ['M6 18h52M6 23h52M6 28h30', 'M6 11h14'],
  emergency: ['M11 18h24m-24 4h16', box(5, 12, 54, 16) + box(41, 17, 13, 6)],
  links: [across(3, (x) => `M${x} 14h15m-15 6h7`), across(3, (x) => `M${x + 11} 17l3 3-3 3`)],
  image: [`${box(10, 6, 44, 23)}M10 34h22`, 'M14 26l11-12 8 8 5-4 11 8'],
  pictureText: [box(34, 9, 24, 22) + down(4, (y) => `M6 ${y + 2}h22`), 'M37 28l7-10 4 5 3-2 4 7'],
  logos: [across(4, (x) => box(x, 14, 11.5, 12)), across(4, (x) => ring(x + 5.75, 20, 2.5))],
  questions: [down(3, (y) => `M6 ${y + 3}h38`), down(3, (y) => `M52 ${y + 3}h6m-3-3v6`)],
  downloads: [
    down(2, (y) => `M19 ${y + 3}h39m-39 4h16`),
    down(2, (y) => `M10 ${y}v7m-3-3l3 3 3-3m-7 6h8`),
  ],
  entries: [across(3, (x) => `M${x} 24h16m-16 4h16m-16 4h9`), across(3, (x) => box(x, 8, 16, 11))],
  offices: [
    across(2, (x) => `M${x} 23h22m-22 4h16m-16 4h19`),
    across(2, (x) => `${ring(x + 3, 12, 3)}M${x + 3} 15v4`),
  ],
  body: ['M14 15h36m-36 4h36m-36 4h24m-24 6h36m-36 4h28', 'M14 9h20'],
};

/** The shape of a section, small enough to stand beside its name. */
export function Sketch({ type }: { type: string }): ReactElement {
  const [quiet, accent] = sketches[type as Section['type']] ?? headingAndText;
  return (
    <svg className="sketch" viewBox="0 0 64 40" aria-hidden>
      <path d={quiet} />
      <path d={accent} />
    </svg>
  );
}
