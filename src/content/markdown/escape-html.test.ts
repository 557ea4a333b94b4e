import fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toHast } from 'mdast-util-to-hast';
import { gfm } from 'micromark-extension-gfm';
import { escapeRawHtml } from './escape-html';
import { markdownToHtmlTree } from './parse';

function renderAllowingHtml(source: string): string {
  const tree = fromMarkdown(source, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  return toHtml(toHast(tree, { allowDangerousHtml: true }), { allowDangerousHtml: true });
}

function expectSameRendering(source: string): void {
  expect(renderAllowingHtml(escapeRawHtml(source))).toBe(toHtml(markdownToHtmlTree(source)));
}

test.each([
  ['<script>alert(1)</script>', '\\<script>alert(1)\\</script>'],
  ['<!-- note -->', '\\<!-- note -->'],
  ['\\<b> and \\\\<b>', '\\<b> and \\\\\\<b>'],
  ['`<b>` and a < b', '`<b>` and a < b'],
  ['```\n<b>\n```', '```\n<b>\n```'],
  ['<https://a.test> <b@a.test>', '<https://a.test> <b@a.test>'],
  ['[<b>](<a b>)', '[\\<b>](<a b>)'],
])('%j becomes %j', (source, escaped) => {
  expect(escapeRawHtml(source)).toBe(escaped);
  expectSameRendering(source);
});

test.each([
  'Go!https://a.test<b>',
  'www.a.test.<b>',
  'www.a.test/\\<b>',
  '`a\n<div>`',
  '[a](\n<div>)',
])('%j needs more than a backslash', (source) => expectSameRendering(source));

test('any mix of HTML and Markdown renders as it does with HTML switched off', () => {
  const unit = fc.constantFrom(
    ...['<div>', '</div>', '<img src=x onerror=y>', '<!--', '-->', '<?', '<', '>', '<1@a.test>'],
    ...['\n', '\n\n', ' ', '    ', '- ', '`', '```\n', '*', '\\', 'a', '!', ' https://a.test/b'],
    ...['[a](<b>)', '![<i>](/b "<i>")', '[', '](/b)', '\n\n[a]: <b>\n', '[a]', '|a|b|\n|-|-|\n'],
  );
  const alike = fc.property(fc.string({ unit, maxLength: 10 }), expectSameRendering);
  fc.assert(alike, { seed: 2024, numRuns: 400 });
});
