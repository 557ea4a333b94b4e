import { loadContent } from '../../engine/read/load';
import { contentFolder, fileWith } from '../../engine/testing/content-folder';
import { service } from '../../engine/testing/service';
import { withChanges } from './content';
import { refuseNewErrors } from './guard';

const post = (fields: object, body = ''): string =>
  fileWith('blog/any.md', { date: '2020-01-01', ...fields }, body);

const { contentFiles } = loadContent(
  contentFolder({
    'blog/a.md': post({}),
    'blog/b.md': post({ tags: ['C#'], oldAddresses: ['/was-b'] }, '## Start'),
    'blog/c.md': post({}, '[B](/blog/b#start) [C#](/blog/tag/c) [S](/services/s#scope)'),
    'blog/d.md': post({ draft: true }),
    'blog/z.md': post({}),
    'services/s.md': service('', '## Scope'),
  }),
);
const site = { contentFiles, images: [] };

function save(file: string, text: string): void {
  const after = withChanges(site, [{ file, bytes: new TextEncoder().encode(text) }]);
  refuseNewErrors(file, site, after, []);
}

test('a link to a post, its heading or its tag is allowed', () => {
  expect(() => save('blog/z.md', post({}, '[B](/blog/b#start) [C](/blog/tag/c)'))).not.toThrow();
});

test.each([
  ['a heading that a post links to', 'services/s.md', service('', '## Other'), 'In blog/c.md'],
  ['the last use of a linked tag', 'blog/b.md', post({}, '## Start'), '/blog/tag/c'],
  ['a link to a draft', 'blog/z.md', post({}, '[D](/blog/d)'), 'the draft blog/d.md'],
  ['a link to a missing heading', 'blog/z.md', post({}, '[B](/blog/b#end)'), 'no heading'],
  ['a tag that clashes', 'blog/new.md', post({ tags: ['C++'] }), 'both give the address'],
  [
    'another page’s old address',
    'pages/was-b.md',
    fileWith('pages/was-b.md', {}),
    'still the address',
  ],
])('refuses a change that another file makes a mistake: %s', (_, file, text, message) => {
  expect(() => save(file, text)).toThrow(message);
});
