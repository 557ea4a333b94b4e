import { join } from 'node:path';
import { contentFolder, siteWith, type Files } from '../engine/testing/content-folder';
import { arabic, inFormat, naskhFont, russian, staticFont } from '../engine/testing/fonts';
import { checkSite } from './index';
import { checkLooseFile } from './one-file';

async function messages(site: object, files: Files): Promise<string[]> {
  const { problems } = await checkSite(contentFolder({ 'site.md': siteWith(site), ...files }));
  return problems
    .filter(({ field, file }) => field.startsWith('fonts') || file.startsWith('fonts/'))
    .map(({ severity, field, message }) => `${severity} at ${field}: ${message}`);
}

const asHeading = (bytes: Files[string]) =>
  messages({ fonts: { heading: '/fonts/a.ttf' } }, { 'fonts/a.ttf': bytes });

/** One font, behind a collection's header. */
async function collection(): Promise<Buffer> {
  const header = Buffer.from('74746366000100000000000100000010', 'hex');
  return Buffer.concat([header, await inFormat('sfnt')]);
}

test.each<[string, () => Promise<Files[string]> | Files[string], string]>([
  ['a missing file', () => null, 'is not a font here. Put it in content/fonts/'],
  ['an empty file', () => '', 'is damaged'],
  ['a web page', () => '<!doctype html><title>Not found</title>', 'is damaged'],
  ['a WOFF2 cut short', () => staticFont.subarray(0, -900), 'is damaged'],
  ['a TTF cut short', async () => (await inFormat('sfnt')).subarray(0, 4000), 'is damaged'],
  ['too many bytes', () => Buffer.alloc(21 * 2 ** 20), 'is over the limit of 20 MB.'],
  ['a collection', collection, 'is a collection of fonts.'],
])('%s is refused at its field', async (_, make, words) => {
  expect(await asHeading(await make())).toEqual([
    expect.stringContaining(`error at fonts, heading: "/fonts/a.ttf" ${words}`),
  ]);
});

test('TTF, WOFF and WOFF2 pass, with their licences beside them', async () => {
  const fonts = { heading: '/fonts/a.ttf', text: '/fonts/b.woff', code: '/fonts/c.woff2' };
  const files = {
    'fonts/a.ttf': await inFormat('sfnt'),
    'fonts/b.woff': await inFormat('woff'),
    'fonts/c.woff2': staticFont,
    'fonts/OFL.txt': 'Licence',
    'fonts/LICENSE.md': 'Licence',
  };
  expect(await messages({ fonts }, files)).toEqual([]);
});

test('a font among the downloads is refused, as it would be published whole', async () => {
  const site = { fonts: { text: '/files/a.woff2' } };
  expect(await messages(site, { 'files/a.woff2': staticFont })).toEqual([
    expect.stringContaining('Put it in content/fonts/'),
  ]);
});

test('a font that lacks the letters of its language gets a warning', async () => {
  const fonts = {
    heading: '/fonts/naskh.woff2',
    text: '/fonts/latin.woff2',
    languages: [{ code: 'ar', heading: '/fonts/naskh.woff2', text: '/fonts/latin.woff2' }],
  };
  const files = { 'fonts/naskh.woff2': naskhFont, 'fonts/latin.woff2': staticFont };
  const found = await messages({ fonts, languages: [arabic, russian] }, files);
  expect(found.map((each) => /^(.*): .* letters of (\w+)/.exec(each).slice(1)).sort()).toEqual([
    ['warning at fonts, heading', 'English'],
    ['warning at fonts, heading', 'Russian'],
    ['warning at fonts, languages, item 1, text', 'Arabic'],
    ['warning at fonts, text', 'Russian'],
  ]);
});

test('a language that the site lacks, and a bold with no text font, are refused', async () => {
  const fonts = { bold: '/fonts/a.woff2', languages: [{ code: 'fa', text: '/fonts/a.woff2' }] };
  expect(await messages({ fonts }, { 'fonts/a.woff2': staticFont })).toEqual([
    expect.stringContaining('error at fonts, bold: A bold font needs'),
    expect.stringContaining('item 1, code: "fa" is not under "languages"'),
  ]);
});

test('the check of one file opens the fonts only for site.md', async () => {
  const site = siteWith({ fonts: { text: '/fonts/a.ttf' } });
  const folder = contentFolder({ 'site.md': site, 'fonts/a.ttf': 'text' });
  const errorsIn = async (file: string) =>
    (await checkLooseFile(join(folder, file), folder)).problems.filter(({ message }) =>
      message.includes('damaged'),
    );
  expect(await errorsIn('site.md')).toHaveLength(1);
  expect(await errorsIn('pages/about.md')).toEqual([]);
});
