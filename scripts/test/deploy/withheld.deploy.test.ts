import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { renderImage } from '../../../src/content/images/render';
import { inAnotherLanguage, languages } from '../../../src/engine/testing/another-language';
import { planted, waysToHold, waysToLink } from '../../../src/engine/testing/planted';
import { folderWith, writeFiles } from '../../../src/server/testing/folder';
import { buildCopy, copyFolder } from '../../build/build-copy';
import { exampleContent, localMailOnly } from '../../build/build-example';
import { buildIfStale } from '../../build/build-site';
import { listFiles } from '../../build/fingerprint';

jest.setTimeout(600_000);

const root = copyFolder('withheld');
const content = join(root, 'content');
const env = { ...localMailOnly, CMS_REPO: 'acme/site' };

const plant = (word, way, index = 0) =>
  planted(word, way, waysToLink[index % waysToLink.length], ['ar', 'fr']) as Record<string, string>;
const held = waysToHold.map((_, index) => `zyxheld${index}word`);
const [deleted, withdrawn, refused] = ['zyxdeletedword', 'zyxwithdrawnword', 'zyxrefusedword'];
const live = {
  [deleted]: plant(deleted, ['blog', {}]),
  [withdrawn]: plant(withdrawn, ['advisories', {}]),
  [refused]: plant(refused, ['case-studies', { client: 'A bank', consent: true }]),
};

/** A published picture is named by its hash. */
const pictures = new Map<string, string>();

beforeAll(async () => {
  // The check lists each sentence that is left in English.
  jest.spyOn(console, 'warn').mockImplementation();
  await buildCopy({
    name: 'withheld',
    content: exampleContent,
    env,
    quiet: true,
    async edit() {
      const tosses = fc.sample(fc.noBias(fc.nat(3)), { seed: 1, numRuns: 10_000 });
      writeFiles(
        content,
        inAnotherLanguage(content, languages[0]!, () => tosses.pop()! > 0),
      );
      for (const [at, word] of held.entries()) writeFiles(content, plant(word, waysToHold[at], at));
      for (const files of Object.values(live)) writeFiles(content, files);
      for (const word of [...held, ...Object.keys(live)]) {
        const { files } = await renderImage(
          join(content, `images/more/${word}.svg`),
          folderWith({}),
        );
        pictures.set(word, files[0]!);
      }
    },
  });
});

function unpackedTarball(): string {
  const folder = folderWith({});
  // The copy has no scripts, and is built already.
  const manifest = readFileSync(join(root, 'package.json'), 'utf8');
  writeFileSync(
    join(root, 'package.json'),
    JSON.stringify({ ...JSON.parse(manifest), scripts: {} }),
  );
  execFileSync('npm', ['pack', '--pack-destination', folder], { cwd: root, stdio: 'pipe' });
  writeFileSync(join(root, 'package.json'), manifest);
  execFileSync('tar', ['-xzf', readdirSync(folder)[0]!], { cwd: folder });
  return join(folder, 'package');
}

const unpacking = { br: brotliDecompressSync, gz: gunzipSync };

/** For each word, the files of the build and of its package that have it in their name or their text. */
function tracesOf(words: string[]): string[][] {
  const texts = [root, unpackedTarball()].flatMap((folder) =>
    listFiles(folder, ['public', 'dist']).map((file) => {
      const bytes = readFileSync(join(folder, file));
      const text = unpacking[file.split('.').at(-1)!]?.(bytes) ?? bytes;
      return { file, text: `${file} ${text}`.toLowerCase() };
    }),
  );
  // The search index holds a word's stem.
  return words.map((word) =>
    texts
      .filter(({ text }) => text.includes(word.slice(0, -3)) || text.includes(pictures.get(word)!))
      .map(({ file }) => file),
  );
}

const rebuild = () => buildIfStale(root, { ...process.env, ...env }, { quiet: true });

test('a third language builds, with sentences left in English', () => {
  const pages = listFiles(root, ['public/fr']).filter((file) => file.endsWith('.html'));
  const html = pages.map((file) => readFileSync(join(root, file), 'utf8'));
  expect(html.length).toBeGreaterThan(20);
  expect(html.filter((page) => !/<html[^>]* lang="fr"/.test(page))).toEqual([]);
  expect(html.join()).toContain('<span lang="en"');
});

test('what is held back leaves no trace, where a public page leaves every kind', () => {
  const [ofPost, ...ofHeld] = tracesOf([deleted, ...held]);
  expect(ofHeld.flat()).toEqual([]);
  const kinds = ['/ar/blog/', 'rss.xml.br', '/search-index/', '/sitemap', '.jpg', '/files/'];
  const traces = [...kinds, pictures.get(deleted)!, 'hosting.json'];
  expect(traces.filter((trace) => !ofPost!.some((file) => file.includes(trace)))).toEqual([]);
});

test('nor does a post that is deleted, after a quick rebuild', async () => {
  for (const file of Object.keys(live[deleted])) rmSync(join(content, file));
  await rebuild();
  expect(tracesOf([deleted]).flat()).toEqual([]);
});

test('nor does a page that is made a draft again, or loses its consent', async () => {
  writeFiles(content, plant(withdrawn, ['advisories', { draft: true }]));
  writeFiles(content, plant(refused, ['case-studies', { client: 'A bank', consent: false }]));
  await rebuild();
  expect(tracesOf([withdrawn, refused, ...held]).flat()).toEqual([]);
});
