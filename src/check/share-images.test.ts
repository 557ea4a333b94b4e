import { join } from 'node:path';
import { contentFolder, fileWith, siteWith, type Files } from '../engine/testing/content-folder';
import { cyrillicFont, russian } from '../engine/testing/fonts';
import { checkSite } from './index';
import { checkLooseFile } from './one-file';

const page = (fields: object): Files => ({ 'pages/a.md': fileWith('pages/a.md', fields) });

const among = ({ problems }) =>
  problems
    .filter(({ warning }) => warning === 'share image letters')
    .map(({ file, field, message }) => `${file} ${field}: ${/lack (.*?)\. /.exec(message)[1]}`);
const warnings = async (files: Files) => among(await checkSite(contentFolder(files)));

test.each([
  [{ title: 'Zero\u2011day → patch in ≤ 2\u202fdays, Łódź, تحديث, e\u0301\u00ad' }, []],
  [{ title: 'The λ and 安 attacks' }, ['pages/a.md title: λ 安']],
  [
    { hero: { heading: 'Ж', eyebrow: 'א' }, title: 'λ' },
    ['pages/a.md hero, eyebrow: א', 'pages/a.md hero, heading: Ж'],
  ],
  [{ title: 'λ', shareImage: '/images/a.png' }, []],
])('%j is warned of where a share image would lose it', async (fields, expected) => {
  expect((await warnings(page(fields))).sort()).toEqual(expected);
});

test('the check of one file warns too', async () => {
  const folder = contentFolder(page({ title: 'λ' }));
  expect(among(await checkLooseFile(join(folder, 'pages/a.md'), folder))).toHaveLength(1);
});

test('a translated title is warned of until its language has a font', async () => {
  const files = {
    ...page({ title: 'Breach' }),
    'ru/pages/a.md':
      '---\ntranslation: unreviewed\nsentences:\n  - english: Breach\n    translation: Взлом\n---\n',
    'fonts/ru.woff2': cyrillicFont,
  };
  const withFonts = (...languages: object[]) =>
    warnings({ ...files, 'site.md': siteWith({ languages: [russian], fonts: { languages } }) });
  const lacking = ['ru/pages/a.md sentences, item 1, translation: В з л о м'];
  expect(await withFonts({ code: 'ru' })).toEqual(lacking);
  expect(await withFonts({ code: 'ru', heading: '/fonts/ru.woff2' })).toEqual([]);
});
