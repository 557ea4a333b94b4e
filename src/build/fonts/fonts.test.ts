import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openFont } from '../../content/fonts/source';
import { globalStyles } from '../../design/theme/global';
import { preloadedFonts } from '../../design/theme/languages';
import { loadContent } from '../../engine/read/load';
import { contentFolder, siteWith } from '../../engine/testing/content-folder';
import * as given from '../../engine/testing/fonts';
import { facesFor } from '../post-build/share-fonts';
import { copyFonts, renderFonts } from '.';
import { fileOf, pruneCuts } from './cache';

const [en, ar, ru] = [
  { lang: 'en-GB', dir: 'ltr' },
  { lang: 'ar', dir: 'rtl' },
  { lang: 'ru', dir: 'ltr' },
];

async function rendered(fonts?: object) {
  const folder = contentFolder({
    'site.md': siteWith({ languages: [given.arabic, given.russian], ...(fonts && { fonts }) }),
    'fonts/static.woff2': given.staticFont,
    'fonts/variable.woff2': given.variableFont,
    'fonts/naskh.woff2': given.naskhFont,
    'fonts/cyrillic.woff2': given.cyrillicFont,
    'fonts/damaged.ttf': 'text',
  });
  const root = dirname(folder);
  const render = () => renderFonts(root, loadContent(folder));
  return { root, render, ...(await render()) };
}

test('with no fonts named, or only unusable ones, every face stays ours', async () => {
  expect((await rendered()).faces).toEqual({});
  const fonts = { heading: '/fonts/damaged.ttf', text: '/fonts/naskh.woff2', code: '/../site.md' };
  expect((await rendered(fonts)).faces).toEqual({});
});

test('a named face replaces ours, and the others stay', async () => {
  const { faces } = await rendered({ heading: '/fonts/static.woff2' });
  const styles = globalStyles(en, '', faces.en);
  expect(styles).not.toContain('/fonts/heading-core');
  expect(styles).toContain(`--heading:'Own Latn Heading',Signs,'Own Latn Heading Fallback',serif`);
  expect(preloadedFonts(en, faces.en)).toEqual([
    expect.stringMatching(/^\/fonts\/text-core-/),
    expect.stringMatching(/^\/fonts\/own-heading-core-[\da-f]{8}\.woff2$/),
    expect.stringMatching(/^\/fonts\/label-core-/),
  ]);
  const arabic = preloadedFonts(ar, faces.ar).map((url) => /\/fonts\/(.*)-/.exec(url)[1]);
  expect(arabic).toEqual(['text-ar', 'heading-ar', 'strong-ar']);
});

test('the fallback is scaled to the font: one monospace stands in for another as it is', async () => {
  const { faces } = await rendered({ code: '/fonts/static.woff2' });
  expect(faces.en[0].fallbacks[0].sizes).toMatch(/^size-adjust:100\.0%;ascent-override:102\.5%/);
});

test('a variable text font gives its own bold, unless one is named', async () => {
  const weights = async (fonts: object, code: string) =>
    (await rendered(fonts)).faces[code].map(({ weight }) => weight);
  const text = '/fonts/variable.woff2';
  expect(await weights({ text }, 'en')).toEqual(['400 600']);
  expect(await weights({ text, bold: '/fonts/static.woff2' }, 'en')).toEqual(['400', '600']);
  const languages = [{ code: 'ar', text: '/fonts/naskh.woff2' }];
  expect(await weights({ languages }, 'ar')).toEqual(['400', '600']);
});

test('a page names only its own script’s faces', async () => {
  const languages = [
    { code: 'ar', heading: '/fonts/naskh.woff2' },
    { code: 'ru', heading: '/fonts/cyrillic.woff2' },
  ];
  const { faces, cuts } = await rendered({ heading: '/fonts/static.woff2', languages });
  const parts = (language: typeof en, code: string) =>
    globalStyles(language, '', faces[code]).match(/(?<=own-heading-)\w+/g);
  expect(parts(en, 'en')).toEqual(['core', 'accents']);
  expect(parts(ar, 'ar')).toEqual(['core', 'accents', 'ar']);
  expect(parts(ru, 'ru')).toEqual(['core', 'accents', 'Cyrl']);

  const cyrillic = cuts.find(({ url }) => url?.includes('-Cyrl-'));
  expect((await openFont(readFileSync(fileOf(cyrillic)))).hasGlyphForCodePoint(0x416)).toBe(true);
  expect(facesFor('heading', faces.ru).join()).toMatch(
    /^public\/fonts\/own-heading-Cyrl-.*own-heading-core-.*static\/fonts\/heading-core-/,
  );
});

test('subsets are made once, published alone, and dropped when no longer used', async () => {
  const { root, render, cuts, faces } = await rendered({ heading: '/fonts/static.woff2' });
  const madeAt = statSync(fileOf(cuts[0])).mtimeMs;
  expect((await render()).faces).toEqual(faces);
  expect(statSync(fileOf(cuts[0])).mtimeMs).toBe(madeAt);

  await copyFonts(root, { cuts, faces });
  const published = readdirSync(join(root, 'public/fonts')).map((name) => `/fonts/${name}`);
  expect(published.sort()).toEqual(faces.en[0].files.map(({ url }) => url).sort());

  await copyFonts(root, { cuts: [], faces: {} });
  await pruneCuts(root, []);
  expect(readdirSync(join(root, 'public/fonts'))).toEqual([]);
  expect(readdirSync(join(root, '.generated/fonts'))).toEqual([]);
});
