// Subsets the web fonts from the Fontsource packages: npx tsx scripts/make-fonts.ts
import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

// English needs only `core`. A browser fetches `accents` when a page uses one of its letters.
const latin = {
  core: 'U+20-7E,U+A0,U+A3,U+A9,U+B7,U+2013-2014,U+2018-2019,U+201C-201D,U+2026',
  accents: 'U+A1-A2,U+A4-A8,U+AA-B6,U+B8-FF,U+152-153,U+2022,U+20AC,U+2122',
};

// The rest are named by the language or the script that needs them, and only its pages load them.
// Fontsource keeps Turkish's dotless i and the low quotation marks in its basic Latin files.
const basicLatin = { ...latin, Latn: 'U+131,U+201A,U+201E,U+2039-203A' };
const extendedLatin = { Latn: 'U+100-130,U+132-151,U+154-17F,U+18F,U+218-21B,U+259,U+1E80-1E85' };
// Arabic itself needs few of its script's letters. Spaces and figures come from the Latin faces.
const arabic = { ar: 'U+60C,U+61B,U+61F,U+621-63A,U+640-652', Arab: 'U+60C-6FF,U+200C-200D' };

const plexArabic = '@fontsource/ibm-plex-sans-arabic/files/ibm-plex-sans-arabic-arabic';

interface Source {
  face: string;
  file: string;
  axes?: Record<string, number | { min: number; max: number }>;
  ranges: Record<string, string>;
}

const latinSources = (subset: string, ranges: Source['ranges']): Source[] => [
  {
    face: 'heading',
    file: `@fontsource-variable/newsreader/files/newsreader-${subset}-opsz-normal.woff2`,
    axes: { wght: 400, opsz: 28 },
    ranges,
  },
  {
    face: 'text',
    file: `@fontsource-variable/instrument-sans/files/instrument-sans-${subset}-wght-normal.woff2`,
    axes: { wght: { min: 400, max: 600 } },
    ranges,
  },
  {
    face: 'label',
    file: `@fontsource/ibm-plex-mono/files/ibm-plex-mono-${subset}-400-normal.woff2`,
    ranges,
  },
];

const sources: Source[] = [
  ...latinSources('latin', basicLatin),
  ...latinSources('latin-ext', extendedLatin),
  {
    face: 'heading',
    file: '@fontsource-variable/noto-naskh-arabic/files/noto-naskh-arabic-arabic-wght-normal.woff2',
    axes: { wght: 500 },
    ranges: arabic,
  },
  { face: 'text', file: `${plexArabic}-400-normal.woff2`, ranges: arabic },
  { face: 'strong', file: `${plexArabic}-600-normal.woff2`, ranges: arabic },
];

const joining = ['init', 'medi', 'fina', 'rlig', 'mkmk'];
const trimming = (further: string[]): object => ({
  keepFeatures: ['kern', 'liga', 'ccmp', 'locl', 'mark', ...further],
  noHinting: true,
});

function charactersIn(range: string): string {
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

async function makeFonts(): Promise<void> {
  await rm('static/fonts', { recursive: true, force: true });
  await mkdir('static/fonts');
  const made = [];
  for (const { face, file, axes, ranges } of sources) {
    for (const [part, range] of Object.entries(ranges)) {
      const font = await subsetFont(await readFile(`node_modules/${file}`), charactersIn(range), {
        targetFormat: 'woff2',
        variationAxes: axes,
        ...trimming(ranges === arabic ? joining : []),
        // The copyright notice and the licence travel with the font, as the licence asks.
        preserveNameIds: [0, 13, 14],
      });
      const hash = createHash('sha256').update(font).digest('hex').slice(0, 8);
      const url = `/fonts/${face}-${part}-${hash}.woff2`;
      await writeFile(`static${url}`, font);
      made.push({ face, part, range, url });
      console.log(url, font.length);
    }
  }
  // Two lists, because the first is part of every page's script.
  const lists = {
    'font-files': made.filter(({ part }) => part in latin),
    'language-fonts': made.filter(({ part }) => !(part in latin)),
  };
  for (const [name, files] of Object.entries(lists)) {
    await writeFile(`src/design/theme/${name}.json`, `${JSON.stringify(files, null, 2)}\n`);
  }
}

void makeFonts();
