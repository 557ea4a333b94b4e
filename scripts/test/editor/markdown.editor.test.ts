// What Sveltia's rich text really does to Markdown. src/cms/format has the quick tests of every file.
import fc from 'fast-check';
import { editorSettings } from '../../../src/build/editor-settings';
import { hashOf } from '../../../src/cms/config';
import { collectionsOf } from '../../../src/cms/config/collections';
import { toRichText } from '../../../src/cms/format/rich-text';
import { loadContent } from '../../../src/engine/read/load';
import { changedLines, onDisk } from './testing/writer';

const desk = onDisk('markdown');

const awkward = [
  '<!-- a *note*\n\nfor writers -->',
  'Setext\n------',
  '## Closed ##',
  'x _a_ **`b`** a*b*c \\_d\\_ &amp; <https://a.example/> `\\\\e`',
  '#### Deep\n\n##### Deeper\n\n###### Deepest',
  '* loose\n\n* list',
  '- a\n  - b *c*\n    - d\n- e',
  '1. a\n   - b\n2. c',
  '3. a\n3. b',
  '1) a\n2) b',
  '1. Step\n\n   ```yaml\n   a:\n     - b\n   ```\n\n   After.\n2. Next',
  '- [ ] a\n- [x] b',
  '- a\n  wrapped\n- b',
  'hard  \nbreak\\\nagain',
  'a *wrapped\nmark* and **another\none** here',
  '> q\n>\n> - a\n> - b',
  '> lazy\nquote',
  '> plain\n> quote\n>\n> more',
  '___',
  '## Rotate the keys {#rotate_keys}',
  'Use tool@1.x for 5~10 minutes and 2~3 days.',
  '| a  |  b |\n|:---|---:|\n| `x` | *y* |\n|    | z  |',
  'a | b\n--|--\n1 | 2',
  '| a |\n| - |\n| b \\| c |\n| - d |',
  '~~~ sh title="x"\n\\\\a\\_b `c\nd` \n  - e\n~~~',
  '````md\n```\ninner\n```\n````',
  '```\n```',
  '    indented code',
  'A [reference][1] and a note[^n].\n\n[1]: https://a.example/\n\n[^n]: The *note*.\n    More.',
  '![A *plan*](/images/sample-plan.png "Title")',
  '[![A plan](/images/sample-plan.png)](/about)',
];
const inline = [
  ...[
    'word',
    'عربي',
    '*a*',
    '_a b_',
    '**a**',
    '__init__',
    '***a***',
    '**a *b* c**',
    '~~a~~',
    '~5',
    '2 * 3',
    '5*',
    'a*b*c',
  ],
  ...[
    'snake_case_x',
    '`a*b`',
    '``a`b``',
    '`\\\\a`',
    '**`a`**',
    '\\*',
    '\\_a\\_',
    '\\[x\\]',
    'C:\\Windows',
    '\\\\\\\\a',
    '1\\.',
  ],
  ...[
    '[a](/about)',
    '**[a](/about)**',
    '[*a* b](/about "T")',
    '[a](https://a.example/(b))',
    '<https://a.example/a_b>',
  ],
  ...[
    'https://a.example/a_b_c',
    'a@b.example',
    '&amp;',
    '&',
    '<b>a</b>',
    '${company}',
    '[m](mailto:${email})',
    '==a==',
    '(*a*),',
    '“**a**”',
    'a\u00a0b',
    '#1',
    '|',
  ],
];
const line = fc
  .array(fc.constantFrom(...inline), { minLength: 1, maxLength: 4 })
  .chain((all) => fc.constantFrom(' ', ' ', ', ', '\n', '').map((gap) => `x ${all.join(gap)}`));
const block = fc
  .tuple(fc.constantFrom('', '', '## ', '- ', '1. ', '> '), line)
  .map((parts) => parts.join(''));

// What is boxed is kept exactly, and the awkward cases cover it.
const isUnboxed = (markdown: string) => toRichText(markdown) === markdown;

const bodies = (folder: string) =>
  loadContent(folder, { englishOnly: true })
    .contentFiles.flatMap(({ body, copy }) => [
      body,
      ...copy.filter(({ kind }) => kind === 'markdown').map(({ text }) => text),
    ])
    .filter(Boolean)
    .map((text) => text.replace(/\]\([/#][^)]*\)/g, '](/about)').replace(/!\[/g, '['));

test.each([
  ['awkward', awkward],
  ['random', fc.sample(block.filter(isUnboxed), { seed: 7, numRuns: 400 })],
  ['shipped', bodies('content')],
  ['example', bodies('example/content')],
])('changing one paragraph of %s Markdown changes only that paragraph', async (_, blocks) => {
  const before = `---\ntitle: All\ndescription: Words.\n---\n\n${blocks.join('\n\nBetween.\n\n')}\n\nThe end\n`;
  desk.write('pages/all.md', before);
  const writer = await desk.tab();
  await writer.open('pages/entries/all');
  await (await writer.box('body')).getByText('The end', { exact: true }).click();
  await writer.page.keyboard.press('End');
  await writer.page.keyboard.type(' came');
  await writer.save();
  expect(changedLines(before, desk.read('pages/all.md'))).toEqual(['-The end', '+The end came']);
});

test('a changed cell or item leaves the rest of its table or list, and Markdown mode can realign', async () => {
  const before =
    '---\ntitle: All\ndescription: Words.\n---\n\n| Port | Use   |\n|-----:|:------|\n| 22   | *SSH* |\n\n* Gate\n  * Hinge\n* *Wall*\n';
  desk.write('pages/all.md', before);
  const writer = await desk.tab();
  await writer.open('pages/entries/all');
  for (const words of ['22', 'Hinge']) {
    await (await writer.box('body')).getByText(words, { exact: true }).click();
    await writer.page.keyboard.press('End');
    await writer.page.keyboard.type('2');
  }
  await writer.save();
  expect(desk.read('pages/all.md')).toBe(before.replace('22', '222').replace('Hinge', 'Hinge2'));

  await writer.open('pages/entries/all');
  await writer.preview().getByText('Hinge2').waitFor();
  await (await writer.reach('body')).getByRole('button', { name: 'Edit in Markdown' }).click();
  const box = await writer.box('body');
  await box.fill(
    (await box.inputValue()).replace(/\| -+:? \| :?-+ \||\|-+:\|:-+\|/, '| :-: | --- |'),
  );
  await writer.save();
  expect(desk.read('pages/all.md')).toContain(
    '| :-: | --- |\n| 222 | *SSH* |\n\n* Gate\n  * Hinge2\n',
  );
});

test('in a real form of each kind, one changed field is one changed line', async () => {
  const { contentFiles } = loadContent(`${desk.root}/content`, { englishOnly: true });
  const pages = new Map(
    contentFiles.filter(({ own }) => own?.title).map((page) => [page.kind, page]),
  );
  const collections = collectionsOf(editorSettings(desk.root, { diskUrl: '' }));
  const writer = await desk.tab();
  for (const { file } of pages.values()) {
    const before = desk.read(file);
    await writer.open(hashOf(collections, file)!.replace('#/collections/', ''));
    await writer.type('title', 's');
    await writer.reach('oldAddresses');
    await writer.save();
    expect([file, ...changedLines(before, desk.read(file))]).toEqual([
      file,
      expect.stringMatching(/^-title: /),
      expect.stringMatching(/^\+title: .*s"?$/),
    ]);
  }
});
