// Subsets the web fonts from the Fontsource packages: npx tsx scripts/make-fonts.ts
import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { create, type Font } from 'fontkit';
import subsetFont from 'subset-font';
import {
  arabicRanges as arabic,
  charactersIn,
  latinRanges as latin,
  rangeOf,
} from '../src/content/fonts/letters';
import { codePointsIn } from '../src/content/fonts/parts';
import { trimming } from '../src/build/fonts/trimming';

// A further part is named by the language or the script that needs it, and only its pages load it.
// Fontsource keeps Turkish's dotless i and the low quotation marks in its basic Latin files.
const basicLatin = { ...latin, Latn: 'U+131,U+201A,U+201E,U+2039-203A' };
const extendedLatin = { Latn: 'U+100-130,U+132-151,U+154-17F,U+18F,U+218-21B,U+259,U+1E80-1E85' };

// Arrows, comparisons and the like, which the other faces lack. A browser fetches them when needed.
const signs =
  'U+2010-2012,U+2032-2033,U+2190-2195,U+21D0-21D4,U+2212,U+221E,U+2248,U+2260,U+2264-2265,U+2295,U+2713';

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
    face: 'any',
    file: '@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2',
    ranges: { signs },
  },
  // Pinned to a release with whole letters. Later ones add dots as marks, which WebKitGTK misplaces.
  {
    face: 'heading',
    file: '@fontsource/noto-naskh-arabic/files/noto-naskh-arabic-arabic-500-normal.woff2',
    ranges: arabic,
  },
  { face: 'text', file: `${plexArabic}-400-normal.woff2`, ranges: arabic },
  { face: 'strong', file: `${plexArabic}-600-normal.woff2`, ranges: arabic },
];

const joining = ['init', 'medi', 'fina', 'rlig', 'mkmk'];

async function makeFonts(): Promise<void> {
  await rm('static/fonts', { recursive: true, force: true });
  await mkdir('static/fonts');
  const made = [];
  const letters = new Set<number>();
  for (const { face, file, axes, ranges } of sources) {
    for (const [part, range] of Object.entries(ranges)) {
      const font = await subsetFont(await readFile(`node_modules/${file}`), charactersIn(range), {
        targetFormat: 'woff2',
        variationAxes: axes,
        ...trimming(ranges === arabic ? joining : []),
      });
      const hash = createHash('sha256').update(font).digest('hex').slice(0, 8);
      const url = `/fonts/${face}-${part}-${hash}.woff2`;
      await writeFile(`static${url}`, font);
      made.push({ face, part, range, url });
      for (const point of codePointsIn(create(font) as Font)) letters.add(point);
      console.log(url, font.length);
    }
  }
  // Several lists, because the first is part of every page's script.
  const lists = {
    'font-files': made.filter(({ part }) => part in latin),
    'language-fonts': made.filter(({ part }) => !(part in latin) && part !== 'signs'),
    'signs-font': made.find(({ part }) => part === 'signs'),
    // The check reads this, so that it need not open the fonts.
    'font-letters': { range: rangeOf([...letters]) },
  };
  for (const [name, files] of Object.entries(lists)) {
    await writeFile(`src/design/theme/${name}.json`, `${JSON.stringify(files, null, 2)}\n`);
  }
}

void makeFonts();
