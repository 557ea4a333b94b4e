import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listRedirects } from '../../build/redirects';
import { checkContent } from '../../check';
import { loadContent } from '../../engine/read/load';
import { bilingualFolder, drillFile } from '../../engine/testing/bilingual';
import { fileWith } from '../../engine/testing/content-folder';
import { everyEdition } from '../../engine/translation/editions';
import { identityOf } from '../files';
import { editorOn } from '../testing/editor';
import { relinker } from './links';
import { rename } from './rename';

jest.setTimeout(30_000);

const { route } = identityOf(drillFile);
const [oldName = ''] = /[^/]+$/.exec(route) ?? [];
const renamed = (text: string): string => text.replace(oldName, 'alarm');

async function siteWith(files = {}) {
  const folder = bilingualFolder(files);
  const editor = await editorOn(folder);
  return {
    ...{ folder, editor },
    has: (file: string) => existsSync(join(folder, file)),
    read: (file: string) => readFileSync(join(folder, file), 'utf8'),
    move: (path: string, to: string) =>
      rename({ collection: '', slug: '', path }, to, editor.backend.workspace),
  };
}

test('a page takes its translation and its links along, and keeps its old address', async () => {
  const { folder, editor, has, read, move } = await siteWith({
    'pages/links.md': fileWith('pages/links.md', {}, `[A](${route})`),
  });
  const translation = read(`ar/${drillFile}`);
  const file = renamed(drillFile);

  expect(await move(drillFile, 'Alarm')).toEqual({ file, mended: ['pages/links.md'] });
  expect([has(drillFile), has(`ar/${drillFile}`)]).toEqual([false, false]);
  expect(read(`ar/${file}`)).toBe(translation);
  expect(read('pages/links.md')).toContain(`[A](${renamed(route)})`);
  expect((await editor.open(file)).oldAddresses).toEqual([route]);
  expect(listRedirects(everyEdition(loadContent(folder).contentFiles))).toEqual(
    expect.arrayContaining(
      ['', '/ar'].map((at) => ({ from: at + route, to: at + renamed(route) })),
    ),
  );
  expect(checkContent(folder).problems.filter(({ severity }) => severity === 'error')).toEqual([]);

  await move(file, oldName);
  expect((await editor.open(drillFile)).oldAddresses).toEqual([renamed(route)]);
});

test.each([
  ['!', 'Put a letter'],
  [oldName, 'already has the address'],
  ['index', 'the name "index"'],
])('the address %s is refused, and nothing moves', async (typed, message) => {
  const { has, move } = await siteWith();
  await expect(move(drillFile, typed)).rejects.toThrow(message);
  expect([has(drillFile), has(`ar/${drillFile}`)]).toEqual([true, true]);
});

test('a page is deleted with its translation, but unpublished without it', async () => {
  for (const isUnpublishing of [false, true]) {
    const { editor, has } = await siteWith();
    editor.screen.isUnpublishing.mockReturnValue(isUnpublishing);
    await editor.backend.deleteFiles([drillFile], 'Delete');
    expect([has(drillFile), has(`ar/${drillFile}`)]).toEqual([false, isUnpublishing]);
  }
});

describe('changing /a to /b', () => {
  const contentFiles = [{ kind: 'site', data: { url: 'https://firm.test' } }, { language: 'ar' }];
  const relink = relinker('/a', '/b', contentFiles as never);

  test.each([
    'link: /a',
    '[x](/a#top)',
    '[/a,/a/]',
    '"${url}/a?x"',
    'https://www.firm.test/a',
    '(/ar/a)',
  ])('changes %s', (text) => expect(relink(text)).toBe(text.replace(/\/a\b/g, '/b')));

  test.each(['/a-z', '/a/z', '/z/a', '/a.pdf', 'https://other.test/a', 'n/a'])(
    'leaves %s',
    (text) => expect(relink(text)).toBe(text),
  );
});
