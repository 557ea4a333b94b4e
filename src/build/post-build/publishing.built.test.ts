import { readFileSync } from 'node:fs';
import Parser from 'rss-parser';
import { isWaitingList } from '../../engine/kinds';
import { movesIn } from '../../engine/moves';
import { publicationAt } from '../../engine/publication';
import { loadContent } from '../../engine/read/load';
import { listRedirects } from '../redirects';
import { files, indexed, inSite, read } from './testing/published';

const content = loadContent(inSite('content'));
const { entries } = content;
const publication = publicationAt(Date.now(), content);
const known = publication.withRetired();
const published = publication.entries().filter(({ language }) => !language);

test('every page names the feed, which parses and holds the published posts', async () => {
  for (const { all } of indexed)
    expect(all({ rel: 'alternate', href: '/rss.xml' })).toHaveLength(1);
  const posts = published.filter(({ kind }) => kind === 'post');
  const { items } = await new Parser().parseString(read('rss.xml'));
  expect(items).toHaveLength(Math.min(50, posts.length));
});

test('no built file has the address of a draft or a later entry, in its name or in its text', () => {
  const texts = files.filter((file) => /\.(html|js|json|txt|xml)$/.test(file)).map(read);
  const server = ['server.cjs', 'hosting.json'].map((file) =>
    readFileSync(inSite('dist', file), 'utf8'),
  );
  const built = [...files.map((file) => `/${file}`), ...texts, ...server];
  const leaked = entries
    .filter((entry) => !isWaitingList(entry) && !known.includes(entry))
    .filter(({ route }) => {
      const whole = new RegExp(`${route}(?![\\p{L}\\p{N}-])`, 'u');
      return built.some((text) => whole.test(text));
    });
  expect(leaked.map(({ file }) => file)).toEqual([]);
});

test('each address that a page has left redirects to a built page, and no page links to it', () => {
  const { redirects } = JSON.parse(readFileSync(inSite('dist', 'hosting.json'), 'utf8'));
  expect(redirects).toEqual(listRedirects(inSite('content'), content, publication));
  for (const { from, to } of movesIn(known)) {
    expect(redirects).toContainEqual({ from, to: encodeURI(to) });
    expect(files).toContain(`${to}/index.html`.replace(/^\/+/, ''));
    for (const { all } of indexed) expect(all({ href: from })).toEqual([]);
  }
});
