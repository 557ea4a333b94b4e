import { markdownLimitFault } from './markdown-limits';

const log = '[10:00] [warn] *denied* user_0 <a|b>\n';
const row = '| `a[.]example` | [b](https://b.example) | **c** |\n';
const branches = Array.from({ length: 200 }, (_, n) => `tool${n}`).join('|');
const indented = (margin: string, text: string) => text.replace(/^(?=.)/gm, margin);
const fenced = (code: string) => `\`\`\`\n${code}\`\`\`\n`;
const dense = '*a_ '.repeat(600);

test.each([
  ['a long log', fenced(log.repeat(10_000))],
  ['a long log between tildes', `~~~~\n~~~\n${log.repeat(2_000)}~~~~`],
  ['an indented log', `a\n\n${indented('    ', log.repeat(2_000))}`],
  ['a log in a list', `1. a\n\n${indented('   ', fenced(log.repeat(2_000)))}`],
  ['a log in a quotation', indented('> ', fenced(log.repeat(2_000)))],
  ['deeply nested YAML', fenced(`${'- '.repeat(30)}a\n`)],
  ['a regex of many branches', `\`${branches}\`\n${fenced(`${branches}\n`)}`],
  ['a table of 2,000 rows', `| a | b | c |\n|-|:-:|-|\n${row.repeat(2_000)}`],
  ['a list of 2,000 links', '- [a](https://a.example) `b`\n'.repeat(2_000)],
  ['several dense paragraphs', `${'*a_ '.repeat(400)}\n\n`.repeat(9)],
])('%s is accepted', (_, source) => {
  expect(markdownLimitFault(source)).toBeUndefined();
});

const inOneParagraph = '1,000 marks such as [ and * in one paragraph';

test.each([
  ['many brackets', '!['.repeat(50_000), 1, inOneParagraph],
  ['a trail of dots', `www.a${'.'.repeat(50_000)}a`, 1, inOneParagraph],
  ['text after code', `${fenced('a\n')}${dense}`, 4, inOneParagraph],
  ['text after backticks that open no code', `\`\`\`a\`\`\`\n${dense}`, 2, inOneParagraph],
  ['an indented line of a paragraph', `a\n    ${dense}`, 2, inOneParagraph],
  ['many dense paragraphs', `${'*a_ '.repeat(500)}\n\n`.repeat(70), 121, '60,000 marks'],
  ['a log outside code', log.repeat(10_000), 112, inOneParagraph],
  [
    'an indented log that goes on from a paragraph',
    `a\n${indented('    ', log.repeat(2_000))}`,
    113,
    inOneParagraph,
  ],
  ['a vast table', `a|b\n-|-\n${'|a|b|\n'.repeat(20_000)}`, 6_001, '6,000 lines'],
  ['an endless paragraph', 'a\n'.repeat(50_000), 6_001, '6,000 lines'],
  ['a vast list', '- a\n'.repeat(7_000), 6_001, '6,000 lines'],
  [
    'a list nested by its indentation',
    Array.from({ length: 30 }, (_, n) => `${'  '.repeat(n)}- a`).join('\n'),
    21,
    '20 levels',
  ],
  ['nested quotations', '>'.repeat(50_000), 1, '20 levels'],
])('%s is refused at its line', (_, source, line, limit) => {
  expect(markdownLimitFault(source)).toEqual({ line, message: expect.stringContaining(limit) });
});
