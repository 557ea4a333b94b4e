import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { entriesOf } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { loadContent } from '../../engine/read/load';
import { files, inSite, pages, read } from '../post-build/testing/published';

const content = loadContent(inSite('content'));
const { fonts } = entriesOf(siteKind, content.entries)[0].record;
const namedIn = (text: string): string[] => text.match(/fonts\/[\w-]+\.woff2/g) ?? [];

test('no font in content/ is published, under its own name or another', () => {
  const published = files.filter((file) => /\.(woff2?|[ot]t[fc])$/i.test(file));
  const copies = published.filter((file) =>
    content.fonts.some(
      (address) =>
        basename(address) === basename(file) ||
        readFileSync(inSite('content', address)).equals(readFileSync(inSite('public', file))),
    ),
  );
  expect(copies).toEqual([]);
});

test('pages and the server name only fonts that are published, and every subset is named', () => {
  const named = new Set(pages.flatMap(({ file }) => namedIn(read(file))));
  const inServer = namedIn(readFileSync(inSite('dist', 'server.cjs'), 'utf8'));
  expect([...named, ...inServer].filter((file) => !files.includes(file))).toEqual([]);
  const subsets = files.filter((file) => /^fonts\/own-.*\.woff2$/.test(file));
  expect(subsets.filter((file) => !named.has(file) || !inServer.includes(file))).toEqual([]);
});

test('the home page preloads the faces that site.md names, and has none of another script', () => {
  const { all, file } = pages.find(({ route }) => route === '/');
  expect(all({ rel: 'preload' }).map(({ href }) => href.startsWith('/fonts/own-'))).toEqual([
    Boolean(fonts?.text),
    Boolean(fonts?.heading),
    ...(fonts?.text && fonts.bold ? [true] : []),
    Boolean(fonts?.code),
  ]);
  expect(namedIn(read(file)).filter((name) => !/-(core|accents|signs)-/.test(name))).toEqual([]);
});
