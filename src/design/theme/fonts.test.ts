import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { charactersIn } from '../../content/fonts/letters';
import commonFiles from './font-files.json';
import letters from './font-letters.json';
import languageFiles from './language-fonts.json';
import signs from './signs-font.json';

const open = ({ url }) => create(readFileSync(`static${url}`)) as Font;

test.each(languageFiles.filter(({ part }) => /^ar/i.test(part)))(
  '$url raises and lowers no part of a letter, which WebKitGTK would misplace',
  (file) => {
    const alphabet = [...charactersIn('U+621-63A,U+641-64A')];
    const font = open(file);
    const moved = alphabet
      .flatMap((letter) => [letter, letter.repeat(3), `ل${letter}`])
      .filter((word) => font.layout(word).positions.some(({ yOffset }) => yOffset !== 0));
    expect(moved).toEqual([]);
  },
);

test('the signs font has the common signs, and no page fetches it for a letter of another font', () => {
  expect(open(signs).characterSet).toEqual(
    expect.arrayContaining([...'\u2011→←⇒≤≥≠≈−✓'].map((sign) => sign.codePointAt(0))),
  );
  const others = charactersIn([...commonFiles, ...languageFiles].map(({ range }) => range).join());
  expect([...charactersIn(signs.range)].filter((sign) => others.includes(sign))).toEqual([]);
});

test('the check’s list of letters has none that the fonts lack', () => {
  const fonts = [...commonFiles, ...languageFiles, signs]
    .filter(({ face }) => face !== 'strong')
    .map(open);
  const lacks = (letter) => !fonts.some((font) => font.hasGlyphForCodePoint(letter.codePointAt(0)));
  expect([...charactersIn(letters.range)].filter(lacks)).toEqual([]);
});
