import commonFiles from './font-files.json';
import { fontsOf, languageStyles } from './languages';

const covers = (range: string, letter: string) =>
  range.split(',').some((span) => {
    const [first, last = first] = span.match(/[\dA-F]+/g).map((hex) => parseInt(hex, 16));
    return first <= letter.codePointAt(0) && letter.codePointAt(0) <= last;
  });

test.each([
  ['fr', 'œŸ«»'],
  ['pl', 'ąćęłńóśźżŁ„'],
  ['tr', 'çğıİöşü'],
  ['fa', 'پچژگکی'],
])('%s has its letters in the faces of headings and of text', (lang, letters) => {
  for (const wanted of ['heading', 'text']) {
    const files = [...commonFiles, ...fontsOf(lang)].filter(({ face }) => face === wanted);
    const lacks = (letter: string) => !files.some(({ range }) => covers(range, letter));
    expect([...letters].filter(lacks)).toEqual([]);
  }
});

test('English and Arabic pages name no other language’s fonts', () => {
  expect(languageStyles({ lang: 'en-GB', dir: 'ltr' })).toBe('');
  expect(languageStyles({ lang: 'ar', dir: 'rtl' })).not.toMatch(/-(Latn|Arab)-/);
});

test('code runs from the left in any right-to-left language', () => {
  expect(languageStyles({ lang: 'he', dir: 'rtl' })).toMatch(/:lang\(he\) :is\(code,pre\).*ltr/);
});
