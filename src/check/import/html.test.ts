import { toHtml } from 'hast-util-to-html';
import { markdownToHtmlTree } from '../../content/markdown/parse';
import { convertHtml } from './html';

const shown = (markdown: string) => toHtml(markdownToHtmlTree(markdown)).replaceAll('\n', '');

test.each([
  [
    'See <a href="https://a.test">our *lab*</a>.<br>Next',
    'See [our *lab*](https://a.test).\\\nNext',
  ],
  ['<center>\n<img src="/a.png"\nalt="A"/></center>\nWords', '![A](/a.png)\n\nWords'],
  ['<img src="/a.png" alt="A">\n*A cat*', '![A](/a.png)\n*A cat*'],
  [
    '<figure>\n<a href="/b"><img src="/a.png" alt="A"></a>\n<figcaption>A cat</figcaption>\n</figure>',
    '[![A](/a.png)](/b)\n\n*A cat*',
  ],
  [
    'Above\n<table>\n<tr><th>A</th></tr>\n\n    <tr><td>__init__ | <user></td></tr>\n</table>\nBelow',
    'Above\n\n| A |\n| - |\n| \\_\\_init\\_\\_ \\| <user> |\n\nBelow',
  ],
  ['| A |\n| - |\n| b<br>c <b>d</b> |', '| A |\n| - |\n| b c **d** |'],
  ['## A<br>b', '## A b'],
  ['- a<br><br>b\n- c<br>\n  d<br>', '- a\n\n  b\n- c\\\n  d'],
  ['> <ul>\n> <li>a</li>\n> <li>b</li>\n> </ul>', '> - a\n> - b'],
  ['- a\n\n  <p>b</p><p>c</p>\n- d', '- a\n\n  b\n\n  c\n- d'],
  [
    '<details>\n<summary>Key</summary>\n\n```\n<b>a</b>\n```\n</details>',
    '**Key**\n\n```\n<b>a</b>\n```',
  ],
  ['<div markdown="1">**a** [b][c]</div>\n\n[c]: /d', '**a** [b](/d)'],
  ['<div>\n    <img src="/a.png" alt="A">\n\nSome *words*\n</div>', '![A](/a.png)\n\nSome *words*'],
  [
    '<pre>#include <stdio.h>\n\n    a &lt; *b*</pre>',
    '```\n#include <stdio.h>\n\n    a < *b*\n```',
  ],
  ['<code>a_b &lt;i&gt;</code> 2<sup>32</sup>', '`a_b <i>` 2³²'],
  ['<b>Note: </b>a <b>b:</b>c', '**Note:** a **b:**&#99;'],
  ['<b>a</b><b>b</b>', '**a**<!---->**b**'],
  [
    '<span>\n    <img src="/a.png" alt="A">\n    <span>b</br>c</span>\n</span>',
    '![A](/a.png)\nb\\\nc',
  ],
  ['<p>The <script> tag is bad</p>', 'The <script> tag is bad'],
  ['<code><script>alert(1)</script></code>', '`<script>alert(1)</script>`'],
  ['<a name="top">Top</a>', 'Top'],
  ['<iframe src="https://a.test/v"></iframe>', '<https://a.test/v>'],
  ['The <script> tag is <b>bad</b>', 'The <script> tag is **bad**'],
  ['<script> is bad.\n\nSo is <b>this</b>', '<script> is bad.\n\nSo is **this**'],
])('%j shows as %j', (typed, markdown) => {
  expect(shown(convertHtml(typed, []))).toBe(shown(markdown));
});

test.each([
  'Send <script>alert(1)</script> as the name.',
  '<script>document.write("<b>a</b>")</script>',
  'Try <img src=x onerror=alert(1)> or <img src="/a.png" onload="go()">.',
  'Try <a href="javascript:alert(1)">this</a> and <svg><a href="/a">b</a></svg>.',
  'It adds <iframe src="https://bad.test"></iframe> to each page.',
  'An <img> or <br> tag, or an <a> with no address.',
  'Put it between <b> and </b>.',
  'It opens a <div> here.\n\nIt never sends </div> there.',
  'Run ssh <user>@<host> with List<String>.',
  '`<b>a</b>` and \\<b>a\\</b>\n\n```\n<br>\n```\n\n    <br>\n\n<!-- <br> -->',
])('%j stays as typed', (typed) => expect(convertHtml(typed, [])).toBe(typed));

test.each([
  ['<script src="https://a.test/widget.js"></script>', 'a <script>'],
  ['<style>p { color: red }</style>', 'a <style>'],
  ['<div><form><input></form></div>', 'a <form>'],
  ['<div><!-- Ask Sam --></div>', 'a comment'],
])('%j is left out, and listed', (typed, what) => {
  const notes: string[] = [];
  expect(convertHtml(typed, notes)).toBe('');
  expect(notes.join()).toContain(`Left out ${what}`);
});
