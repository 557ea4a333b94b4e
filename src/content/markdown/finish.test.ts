import GithubSlugger from 'github-slugger';
import { finishProse, type ProseOptions } from './finish';
import { markdownToHtmlTree } from './parse';

const values = new Map([
  ['company', 'A*B* <UK>'],
  ['url', 'https://acme.test'],
  ['hotlineLink', 'tel:+441'],
]);

const finish = (source: string, options?: Partial<ProseOptions>) =>
  finishProse(markdownToHtmlTree(source), {
    values,
    slugger: new GithubSlugger(),
    topLevel: 2,
    tableLabel: 'Table',
    direction: 'ltr',
    ...options,
  });

test.each([
  ['${company} `${company}`', 'A*B* &#x3C;UK> <code>${company}</code>'],
  ['[a](${hotlineLink}) [b](${url}/about/)', '<a href="tel:+441">a</a> <a href="/about">b</a>'],
  ['[a](javascript:alert(1))', '<a>a</a>'],
  ['<script>alert(1)</script>', '&#x3C;script>alert(1)&#x3C;/script>'],
  ['`![a](/images/a b.png)`', '<code>![a](/images/a b.png)</code>'],
  ['![A](/images/a.png)', '<img loading="lazy" decoding="async" src="/images/a.png" alt="A">'],
])('%s', (source, html) => {
  expect(finish(source).html).toBe(`<p>${html}</p>`);
});

test('the outline starts at the top level, skips none and repeats no anchor', () => {
  const { html, headings } = finish('# Café\n#### Deep\n# Café', { topLevel: 3 });
  expect(html.match(/<h\d id="[^"]*"/g)).toEqual([
    '<h3 id="café"',
    '<h4 id="deep"',
    '<h3 id="café-1"',
  ]);
  expect(headings.map(({ id }) => id)).toEqual(['café', 'café-1']);
});

test('a heading takes its typed id, which no other heading gets', () => {
  const { html, headings } = finish(
    '## Keys\n## Rotate *them* {#keys}\n## Old {: #V1.2_a}\n## Again {#keys}\n## Type `{#a}`\n\n{#b}',
  );
  expect(headings).toEqual([
    { id: 'keys-2', text: 'Keys' },
    { id: 'keys', text: 'Rotate them' },
    { id: 'V1.2_a', text: 'Old' },
    { id: 'keys-1', text: 'Again' },
    { id: 'type-a', text: 'Type {#a}' },
  ]);
  expect(html).toContain('<h2 id="keys">Rotate <em>them</em></h2>');
  expect(html).toContain('<p>{#b}</p>');
});

test.each([
  [
    'ltr',
    '> تم إيقاف حسابك في Portal الآن!',
    '<blockquote dir="rtl"><p>تم إيقاف حسابك في Portal الآن!</p></blockquote>',
  ],
  [
    'ltr',
    '> Read:\n>\n> لا تستخدم eval()',
    '<blockquote><p>Read:</p><p dir="rtl">لا تستخدم <bdi dir="ltr">eval()</bdi></p></blockquote>',
  ],
  ['ltr', 'مرحبا means hello', '<p>مرحبا means hello</p>'],
  ['ltr', '- One\n- اثنان', '<ul><li>One</li><li dir="rtl">اثنان</li></ul>'],
  ['rtl', '> Update C++ now!', '<blockquote dir="ltr"><p>Update C++ now!</p></blockquote>'],
  ['rtl', 'The word مرحبا is how we greet', '<p dir="ltr">The word مرحبا is how we greet</p>'],
  ['rtl', 'Microsoft Defender for Endpoint أداة.', '<p>Microsoft Defender for Endpoint أداة.</p>'],
  ['rtl', '- PCI DSS\n- nmap', '<ul><li>PCI DSS</li><li>nmap</li></ul>'],
  [
    'rtl',
    'تجنب **eval()** و`a()`',
    '<p>تجنب <strong><bdi dir="ltr">eval()</bdi></strong> و<code>a()</code></p>',
  ],
  ['rtl', 'تم الإيقاف! <!--lang:en-->', '<p><span dir="rtl">تم الإيقاف!</span></p>'],
] as const)('on an %s page, %j has its own direction', (direction, source, html) => {
  expect(finish(source, { direction }).html.replaceAll('\n', '')).toBe(html);
});

test('a table scrolls in one box that the keyboard can reach', () => {
  const { html } = finish('|a|\n|-:|\n|b|');
  expect(html).toMatch(
    /^<div class="scrolls" role="group" aria-label="Table" tabindex="0"><table>/,
  );
  expect(html).toContain('<td data-align="right">b</td>');
});

test.each(['/images/Our Café.jpg', '</images/Our Café.jpg>', '/images/Our%20Cafe%CC%81.jpg'])(
  'the image %s becomes a picture',
  (address) => {
    const sources = [{ type: 'image/avif', srcSet: '/a.avif 4w' }];
    const facts = { src: '/a.jpeg', srcSet: '/a.jpeg 4w', width: 4, height: 3, sources };
    const images = new Map([['/images/Our Café.jpg', facts]]);
    const { html } = finish(`Before ![Us "all"](${address}) after`, { images });
    expect(html.replace(/ sizes="[^"]+"/g, ' sizes')).toBe(
      '<p>Before <picture><source type="image/avif" srcset="/a.avif 4w" sizes>' +
        '<img loading="lazy" decoding="async" sizes src="/a.jpeg" srcset="/a.jpeg 4w" ' +
        'width="4" height="3" alt="Us &#x22;all&#x22;"></picture> after</p>',
    );
  },
);

test('two texts on one page keep their footnotes apart', () => {
  const slugger = new GithubSlugger();
  const texts = [1, 2].map(() => finish('a[^1]\n\n[^1]: Note', { slugger }).html);
  const idsIn = (html: string) => [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  const ids = texts.flatMap(idsIn);
  expect(new Set(ids).size).toBe(ids.length);
  for (const html of texts) {
    const targets = [...html.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
    expect(targets).toHaveLength(2);
    expect(idsIn(html)).toEqual(expect.arrayContaining(targets));
  }
});

test.each([
  ['PowerShell', 'Get-Item $a'],
  ['cmd', 'echo %PATH%'],
  ['docker', 'FROM node'],
  ['nginx', 'listen 80;'],
  ['x86asm', 'mov eax, 1'],
  ['toml', 'a = 1'],
  ['c++', 'int a;'],
  ['ruby', 'def a; end'],
])('%s is coloured', (language, code) => {
  expect(finish(`~~~${language}\n${code}\n~~~`).html).toContain('<span class="hljs-');
});

test.each(['html', 'unheard-of'])('code marked as %s stays text', (language) => {
  expect(finish(`~~~${language}\n<script>a()</script>\n~~~`).html).not.toContain('<script');
});
