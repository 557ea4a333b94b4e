/** English needs only `core`. A browser fetches `accents` when a page uses one of its letters. */
export const latinRanges = {
  core: 'U+20-7E,U+A0,U+A3,U+A9,U+B7,U+2013-2014,U+2018-2019,U+201C-201D,U+2026',
  accents: 'U+A1-A2,U+A4-A8,U+AA-B6,U+B8-FF,U+152-153,U+2022,U+20AC,U+2122',
};

/** Arabic itself needs few of its script's letters. Spaces and figures come from the Latin faces. */
export const arabicRanges = {
  ar: 'U+60C,U+61B,U+61F,U+621-63A,U+640-652',
  Arab: 'U+60C-6FF,U+200C-200D',
};

export function charactersIn(range: string): string {
  return range
    .split(',')
    .flatMap((span) => {
      const [first = 0, last = first] = span
        .slice(2)
        .split('-')
        .map((hex) => parseInt(hex, 16));
      return Array.from({ length: last - first + 1 }, (_, step) =>
        String.fromCodePoint(first + step),
      );
    })
    .join('');
}

// Chinese, Japanese and Korean start here. Listed exactly, they would outweigh the page.
const ideographs = 0x2e80;

/** As CSS's `unicode-range`. */
export function rangeOf(codePoints: readonly number[]): string {
  const spans: [number, number][] = [];
  for (const point of codePoints.toSorted((a, b) => a - b)) {
    const last = spans.at(-1);
    if (last && (point === last[1] + 1 || last[0] >= ideographs)) last[1] = point;
    else spans.push([point, point]);
  }
  const hex = (point: number): string => point.toString(16).toUpperCase();
  return spans.map((span) => `U+${[...new Set(span)].map(hex).join('-')}`).join();
}

/** The ways of writing that Unicode knows only by their parts. */
const mixed: Record<string, string[]> = {
  Hans: ['Hani'],
  Hant: ['Hani'],
  Jpan: ['Hani', 'Hira', 'Kana'],
  Kore: ['Hani', 'Hang'],
};

/** Matches a character that is written in this script. */
export const inScript = (script: string): RegExp =>
  new RegExp((mixed[script] ?? [script]).map((part) => `\\p{scx=${part}}`).join('|'), 'u');
