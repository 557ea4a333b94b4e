import { toHtml } from 'hast-util-to-html';
import { markdownToHtmlTree, withoutComments } from './parse';

const html = (source: string) =>
  toHtml(markdownToHtmlTree(source), { characterReferences: { useNamedReferences: true } })
    .replace(/>\n+/g, '>')
    .replace(/\n+</g, '<');

test.each([
  ['1. Lock\nthe door.\n2. Leave.', '<ol><li>Lock\nthe door.</li><li>Leave.</li></ol>'],
  ['- أغلق\nالباب\n- غادر', '<ul><li>أغلق\nالباب</li><li>غادر</li></ul>'],
  ['> One\nthought.', '<blockquote><p>One\nthought.</p></blockquote>'],
  ['> > One\nthought.', '<blockquote><blockquote><p>One\nthought.</p></blockquote></blockquote>'],
  ['> One\n===', '<blockquote><p>One\n===</p></blockquote>'],
  ['must match ^[a-z]+$', '<p>must match ^[a-z]+$</p>'],
  ['not [^0-9] either', '<p>not [^0-9] either</p>'],
  ['<div onclick="x()">\n*a*', '<p>&lt;div onclick="x()"><em>a</em></p>'],
])('%j is read as CommonMark says', (source, expected) => {
  expect(html(source)).toBe(expected);
});

test('footnotes are numbered in the order of their marks, whatever their names', () => {
  const marks = html('a[^vendor] b[^1] c[^vendor]\n\n[^1]: One\n[^vendor]: Two').matchAll(
    /<sup><a[^>]*>(.*?)</g,
  );
  expect([...marks].map(([, mark]) => mark)).toEqual(['1', '2', '1']);
});

describe('a comment', () => {
  test.each([
    ['<!--more-->', ''],
    ['<!-- a --> <!-- b -->', ''],
    ['a\n<!--more-->\nb', '<p>a</p><p>b</p>'],
    ['a<!-- `x` *y*\n[z](/no) -->b', '<p>ab</p>'],
    ['<!--\n# Old\n\n```\nx\n\n-->\n\na', '<p>a</p>'],
    ['<!-- x --> *a* b\nc', '<p><em>a</em> b\nc</p>'],
    ['<!-- x\n\ny --> *a* <b>', '<p><em>a</em> &lt;b></p>'],
    ['## Title <!-- x -->', '<h2>Title</h2>'],
    ['- a\n  <!-- x\n\n  y -->\n- b', '<ul><li>a</li><li>b</li></ul>'],
    ['> \ta\n> b<!-- x\n> y -->', '<blockquote><p>a\nb</p></blockquote>'],
    ['![a<!-- x -->](/b)', '<p><img src="/b" alt="a"></p>'],
  ])('is hidden in %j', (source, expected) => {
    expect(html(source)).toBe(expected);
  });

  test.each([
    ['`<!-- x -->`', '<p><code>&lt;!-- x --></code></p>'],
    ['```\n<!-- x -->\n```', '<pre><code>&lt;!-- x --></code></pre>'],
    ['\\<!-- x -->', '<p>&lt;!-- x --></p>'],
    ['<!-- x\n\n*a*', '<p>&lt;!-- x</p><p><em>a</em></p>'],
    ['> <!-- x\n\n-->', '<blockquote><p>&lt;!-- x</p></blockquote><p>--></p>'],
  ])('is text in %j', (source, expected) => {
    expect(html(source)).toBe(expected);
  });

  test('can be cut from the source', () => {
    expect(withoutComments('a <!-- b --> `<!-- c -->`\n<!--\nd\n-->')).toBe('a  `<!-- c -->`\n');
  });
});

test.each([
  ['![x](/images/net map.png "Title")', 'src="/images/net%20map.png" alt="x" title="Title"'],
  ["![x](/images/a b.png 'c d.png')", 'src="/images/a%20b.png" alt="x" title="c d.png"'],
  ['![x](/images/scan _final_ copy.png)', 'src="/images/scan%20_final_%20copy.png" alt="x"'],
  ['![*x* [1]\ny](/images/shot (2).PNG)', 'src="/images/shot%20(2).PNG" alt="x [1]\ny"'],
])('%j is a picture', (source, attributes) => {
  expect(html(source)).toBe(`<p><img ${attributes}></p>`);
});

test('a picture does not reach into the words after it', () => {
  expect(html('![x](/images/a.png) (see b.png)')).toBe(
    '<p><img src="/images/a.png" alt="x"> (see b.png)</p>',
  );
});

test.each([
  'hxxps://www.bad-login.example/gate',
  'hXXp://www.bad.example',
  'h__p://www.bad.example',
  'meow://www.bad.example',
  'fxp://admin@bad.example',
  'https[:]//www.bad.example',
  'https[://]www.bad.example',
  'http://bad[.]example/gate',
  'https://login.bad[.]example',
  'www.bad(.)example',
  'www.bad.co{.}uk',
  'www.bad.co[dot]uk',
  'www.bad.co [.] uk',
  'www.bad.co\\[.\\]uk',
  'ceo@bad.co[.]uk',
  'ceo[@]www.bad.example',
  'hxxps://relay.example/?to=https://bad.example',
  '<hxxps://www.bad.example>',
])('the defanged %s stays text', (address) => {
  for (const around of ['It posts to @ daily.', '- **@**', '| A |\n| - |\n| @ |', '> (@)']) {
    const markup = html(around.replace('@', () => address));
    expect(markup).not.toContain('<a');
    expect(markup).toContain(address.replace(/[\\<>]/g, '').slice(-8));
  }
});

test('an address that is not defanged is still a link, beside one that is', () => {
  const sound = 'https://a.example/x_(y), www.b.example, (https://c.example) or d@e.example.';
  const markup = html(`hxxp://www.bad.example ${sound} [bad[.]example](https://report.example)`);
  expect(markup.match(/<a /g)).toHaveLength(5);
});

test.each([
  'widget@1.2.3',
  'gadget@2.0.0-beta.rc',
  'gadget@v2.0.0-rc.dev',
  'tool@1.x',
  'logo@2x.png',
  'getty@tty1.service',
  'git@host.example:team/tool.git',
  '/etc/php/www.conf',
  'www.conf',
  '5~10 minutes and 2~3 days',
  '~one~',
])('%s stays as typed', (typed) => {
  expect(html(`See ${typed} now.`)).toBe(`<p>See ${typed} now.</p>`);
});

test.each([
  ['help@firm.example', 'mailto:help@firm.example'],
  ['Li@163.COM', 'mailto:Li@163.COM'],
  ['<root@corp.local>', 'mailto:root@corp.local'],
  ['www.firm.co.uk/a@1.x', 'http://www.firm.co.uk/a@1.x'],
  ['http://localhost:8000', 'http://localhost:8000'],
])('%s is a link', (typed, href) => {
  expect(html(`See ${typed}.`)).toContain(`<a href="${href}">`);
});

test('two tildes strike through', () => {
  expect(html('~~old~~')).toBe('<p><del>old</del></p>');
});
