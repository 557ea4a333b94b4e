import { join } from 'node:path';
import { inEnglish, isolateFigures } from '../../content/language/isolate';
import { contentFolder } from '../../engine/testing/content-folder';
import { naskhFont } from '../../engine/testing/fonts';
import { standInPalette } from '../../lib/palette';
import { drawShareCard } from './share-card';
import { facesFor } from './share-fonts';
import { drawBlocks, typesetter } from './share-text';

const [en, ar] = [
  { lang: 'en-GB', dir: 'ltr' },
  { lang: 'ar', dir: 'rtl' },
];
const size = { width: 1400, height: 300 };
const usual = {
  fonts: facesFor('heading'),
  colour: '#ffffff',
  width: size.width,
  size: 60,
  tracking: 0,
  leading: 1.4,
  lines: 3,
};

const set = async (text: string, language = en, setting = {}) =>
  (await typesetter(language))(text, { ...usual, ...setting });

/** How much ink a text has, and the rows that it starts and ends on. */
async function inkOf(...given: Parameters<typeof set>) {
  const pixels = await drawBlocks(size, [{ block: await set(...given), left: 0, top: 0 }]);
  const alpha = pixels.filter((_, at) => at % 4 === 3);
  const rows = [alpha.findIndex((each) => each > 128), alpha.findLastIndex((each) => each > 128)];
  return {
    amount: alpha.reduce((sum, each) => sum + each / 255, 0),
    rows: rows.map((at) => Math.floor(at / size.width)),
  };
}

/** The Latin letters and signs of one line, from left to right. */
async function asSeen(text: string): Promise<string> {
  const block = await set(text, ar);
  return [...text.replace(/\+(?=\+)/g, '+\u2060')]
    .map((letter, at) => ({ letter, left: block.getGlyphInfoAt(at)?.graphemeLayoutBounds[0] }))
    .filter(({ letter }) => /[!-~]/.test(letter))
    .sort((a, b) => a.left - b.left)
    .map(({ letter }) => letter)
    .join('');
}

test.each([...'\u2011→≤ŁبÉ'])('%s is drawn with a glyph of its own', async (sign) => {
  const glyphs = (await set(`a${sign}b`))
    .getShapedLines()[0]
    .runs.flatMap((run) => [...run.glyphs]);
  expect(glyphs.filter((id) => id !== 0)).toHaveLength(3);
});

test('no letter is lost beside an unseen mark', async () => {
  const { amount } = await inkOf('Is Łódź safe');
  for (const text of [inEnglish('Is Łódź safe'), 'I\u00ads Łódź\u202e safe'.normalize('NFD')]) {
    expect(Math.abs((await inkOf(text, ar)).amount - amount)).toBeLessThan(50);
  }
});

test('code keeps its order in an Arabic title, and the words run from the right', async () => {
  const title = 'مراجعة strcpy() ثم eval() في C++';
  expect(await asSeen(isolateFigures(title))).toBe('C++eval()strcpy()');
});

test('dots that a firm’s font adds as marks sit where a whole letter has them', async () => {
  const fonts = [join(contentFolder({ 'a.woff2': naskhFont }), 'a.woff2'), ...usual.fonts];
  for (const word of ['تنت', 'بيب']) {
    const [whole, loose] = [await inkOf(word), await inkOf(word, en, { fonts })];
    whole.rows.forEach((row, at) => expect(Math.abs(loose.rows[at] - row)).toBeLessThan(4));
  }
});

test('a word wider than the card is whole, or else ends in an ellipsis', async () => {
  const name = 'Vendor.Identity.Client.Extensions.StorageCreationPropertiesBuilder';
  const { amount } = await inkOf(name, en, { size: 30 });
  const wrapped = await inkOf(name, en, { size: 30, width: 300, lines: 6 });
  expect(Math.abs(wrapped.amount - amount)).toBeLessThan(50);
  const block = await set('x'.repeat(99), en, { width: 600, lines: 1 });
  const [dots] = (await set('…')).getShapedLines()[0].runs[0].glyphs;
  expect(block.getShapedLines()[0].runs.at(-1).glyphs.at(-1)).toBe(dots);
});

test.each(['Η ασφάλεια', 'Взлом', 'אבטחה', '安全', '🔥'])(
  'a title with %s gives the card that has no title',
  async (word) => {
    const words = { company: 'Acme', label: 'Insights', host: 'acme.test' };
    const card = { ...en, ...words, logo: { aspect: 1, hasName: false }, palette: standInPalette };
    const [lacking, bare, titled] = await Promise.all(
      [`Notes on ${word}`, '', 'Notes on'].map((heading) => drawShareCard({ ...card, heading })),
    );
    expect([lacking.equals(bare), lacking.equals(titled)]).toEqual([true, false]);
  },
);
