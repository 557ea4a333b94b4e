import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'iconv-lite';
import { contentFolder, type Files } from '../../engine/testing/content-folder';
import { neededFiles } from '../../engine/kinds';
import { loadEntry } from '../../engine/read/load';
import { publicationAt } from '../../engine/publication';
import { listFiles } from '../../lib/list-files';
import { runCheck } from '../command';
import { fixContent, fixFile } from '../fix';
import { checkContent } from '../index';

const yaml = (fields: string, body = 'Some words.') => `---\n${fields}\n---\n\n${body}\n`;
const toml = (fields: string, body = 'Some words.') => `+++\n${fields}\n+++\n\n${body}\n`;
const hugo = (fields = '', body?: string) =>
  toml(`title = "T"\ndate = 2024-03-01\n${fields}`, body);
const jekyll = (fields = '', body?: string) => yaml(`layout: post\ntitle: T\n${fields}`, body);
const ours = (body?: string) => yaml('title: T\ndescription: D\ndate: 2024-03-01', body);

// Each run reads every file, so the pages that no post here links to are left out.
const unlinkedPages: Files = Object.fromEntries(
  neededFiles.flatMap(({ file }) =>
    /^(\w+|pages\/(about|blog|contact|home))\.md$/.test(file) ? [] : [[file, null]],
  ),
);

/** Runs --fix twice, and fails if the second run changes anything. */
function fix(files: Files, encoding?: string) {
  const content = contentFolder({ ...unlinkedPages, ...files });
  const text = (file: string) => readFileSync(join(content, file), 'utf8');
  const snapshot = () => listFiles(content).map((file) => [file, text(file)]);
  const printed = fixContent(content, encoding).join('\n');
  const first = snapshot();
  fixContent(content, encoding);
  expect(snapshot()).toEqual(first);
  const read = (name: string) => loadEntry(join(content, `blog/${name}.md`), `blog/${name}.md`);
  return {
    ...{ content, printed, text, read },
    files: listFiles(content).filter((file) => /^(blog|images)\/.*(?<!\.orig)$/.test(file)),
    errors() {
      cpSync(contentFolder(), content, { recursive: true, force: false });
      return checkContent(content).problems.filter(({ severity }) => severity === 'error');
    },
  };
}

describe('fields', () => {
  test('TOML becomes a post that passes, and the original is kept', () => {
    const source = toml(`title = "Red: team #1" # Ask Sam
date = 2024-03-01T23:30:00-05:00
summary = "A **short** one"
authors = ["Ann", "Bo"]
tags = ["Red team", 27001]
categories = ["red-team", "News"]
aliases = ["/old/one/", "/blog/a/", "/contact", "/x?y=1"]
draft = true
[params]
toc = true`);
    const { read, text, printed, errors, content } = fix({ 'blog/a.md': source });
    expect(read('a').data).toEqual({
      title: 'Red: team #1',
      description: 'A short one',
      date: '2024-03-01',
      time: '23:30-05:00',
      draft: true,
      authors: ['Ann', 'Bo'],
      tags: ['Red team', '27001', 'News'],
      oldAddresses: ['/old/one'],
    });
    expect(text('blog/a.md')).toMatch(/# params:\n# {3}toc: .*# {3}- \/x\?y=1\n# Ask Sam\n/s);
    expect(printed).toContain('Cannot redirect from /contact, /x?y=1');
    expect(printed).toContain('Fields kept as comments: params');
    expect(errors()).toEqual([]);
    expect(text(listFiles(content).find((file) => file.endsWith('.orig'))!)).toBe(source);
  });

  test.each([
    ['categories: Web notes', { tags: ['Web', 'notes'] }],
    ['categories: Web notes', { oldAddresses: ['/web/notes/2024/03/01/My-post.html'] }],
    ['category: Web notes', { tags: ['Web notes'] }],
    ['permalink: /:year/:title/', { oldAddresses: ['/2024/My-post'] }],
    ['permalink: /a\nredirect_from: /b/', { oldAddresses: ['/a', '/b'] }],
    ['date: 2024-04-02 9:05:00 +0300', { date: '2024-04-02', time: '09:05+03:00' }],
    ['date: 2024-04-02 1:05 PM', { time: '13:05' }],
    ['date: 2024-04-02 10:00 EST', { date: '2024-04-02' }],
    ['published: false', { draft: true, date: '2024-03-01' }],
    ['draft: perhaps', { draft: true }],
    ['author:\n  name: Ann\n  email: a@b.test', { author: 'Ann' }],
    ['author: Ann Ash, Bo Bell, Cy Cole', { authors: ['Ann Ash', 'Bo Bell', 'Cy Cole'] }],
    ['author: Ann, Bo, and Cy', { authors: ['Ann', 'Bo', 'Cy'] }],
    ['author: Ann Ash, PhD & Bo (Acme, UK)', { authors: ['Ann Ash, PhD', 'Bo (Acme, UK)'] }],
    ['author: Ann Ash, Chief Engineer', { author: 'Ann Ash, Chief Engineer' }],
    ['author: Ash, Ann', { author: 'Ash, Ann' }],
    ['author: Research and Development', { author: 'Research and Development' }],
    ['summary: A <b>short</b> one', { description: 'A short one' }],
    ['author: [Ann]', { author: 'Ann' }],
    ['excerpt: Scope: what to expect', { description: 'Scope: what to expect' }],
    ['header:\n  image: /assets/c.png\n  alt: A lock', { image: '/images/x/c.png', alt: 'A lock' }],
    ['images: [c.png, d.png]', { image: '/images/x/c.png' }],
  ])('Jekyll with %j', (fields, expected) => {
    const { read, files, errors } = fix({
      'blog/2024-03-01-My-post.markdown': jekyll(fields),
      'images/x/c.png': '',
    });
    expect(read('my-post').data).toMatchObject(expected);
    expect([files, errors()]).toEqual([['blog/my-post.md', 'images/x/c.png'], []]);
  });

  test.each([
    '<center>\n<img src="https://a.test/a.png"\nalt="A badge reader beside a glass door"/></center>',
    '{{< figure src="a.png" caption="A badge reader beside a glass door, seen at night." >}}',
    '![A](a.png)\nA badge reader beside a glass door, seen at night',
    '{{< youtube abcdefghijk >}}',
    '*By Ann Example and Bo Sample of Acme Defence, 3 March 2024*',
    'Authors: Ann Example, Bo Sample and Cy Specimen',
    'This is a guest post by Ann Example from Acme Defence.',
  ])('%j is not the description', (lead) => {
    const { read } = fix({ 'blog/a.md': hugo('', `${lead}\n\nBy default, it is open.`) });
    expect(read('a').data?.description).toBe('By default, it is open.');
  });

  test('an expiry that is still to come is left to a person', () => {
    const { printed } = fix({ 'blog/a.md': hugo('expiryDate = 2099-01-01') });
    expect(printed).toContain('Posts do not expire here. On 2099-01-01');
  });

  test('JSON, with a slug', () => {
    const source = '{\n\t"title": "A }",\n\t"date": "2024-03-01",\n\t"slug": "b"\n}\nThe *words*.';
    const { read, printed } = fix({ 'blog/a.md': source });
    expect(read('b').data).toEqual({ title: 'A }', description: 'The words.', date: '2024-03-01' });
    expect(printed).toContain('from the first paragraph');
  });

  test('a missing cover and an impossible date become comments', () => {
    const source = toml('title = "T"\ndate = 2024-02-30\n[cover]\nimage = "c.png"\nalt = "Lock"');
    const { text, printed } = fix({ 'blog/a.md': source });
    expect(text('blog/a.md')).toMatch(/# date: .*2024-02-30.*# {3}image: c.png\n# {3}alt: Lock/s);
    expect(printed).toMatch(/"c.png" is not in content\/images.*Found no date/s);
  });

  test.each([
    ['windows-1252', 'It’s £5', undefined],
    ['utf16', 'نعم', 'windows-1251'],
    ['windows-1251', 'Привет', 'windows-1251'],
  ])('%s', (name, body, named) => {
    expect(fix({ 'blog/a.md': encode(hugo('', body), name) }, named).read('a').body).toBe(body);
  });
});

describe('the body', () => {
  const others = { 'blog/2023-01-02-other.md': jekyll('', '## B'), 'images/x/a b.png': '' };

  test.each([
    [
      '{{< figure src="/img/a b.png" title="Top" caption="A cap" link="https://a.test" >}}\nNext',
      '[![A cap](/images/x/a%20b.png)](https://a.test)\n\n*__Top__ A cap*\n\nNext',
    ],
    ['{% include figure image_path="/y.png" alt="[Y]" %}', '![\\[Y\\]](/y.png)'],
    [
      '{{< highlight go >}}\n```\n{{< x 1 >}}\n{{< /highlight >}}',
      '````go\n```\n{{< x 1 >}}\n````',
    ],
    ['- a\n\n  {% highlight c %}\nb\n{% endhighlight %}', '- a\n\n  ```c\n  b\n  ```'],
    ['See {% highlight c %}\nb\n{% endhighlight %} now', 'See\n```c\nb\n```\n now'],
    ['{% highlight c %}\nb\n{% endhighlight c%}', '```c\nb\n```'],
    ['Run {% highlight sh %}ls{% endhighlight %}.', 'Run `ls`.'],
    ['{% raw %}{% gist 1 %}{% endraw %}', '{\\% gist 1 %}'],
    ['{% raw %}\n```\n{{ a }}\n```\n{% endraw %}', '```\n{{ a }}\n```'],
    ['```\n{% raw %}\n{{ a }}\n{% endraw %}\n```', '```\n{{ a }}\n```'],
    ['{{</* youtube a */>}}', '{\\{< youtube a >}}'],
    ['[a]({{ site.baseurl }}/{% post_url 2023-01-02-other %})', '[a](/blog/other)'],
    ['[a]({% link _posts/2023-01-02-other.md %})', '[a](/blog/other)'],
    ['{{< xref path="/post/other/" text="a" >}}', '[a](/blog/other)'],
    ['{{< imgcap src="/y.png" alt="Y" >}}', '![Y](/y.png)'],
    ['{{% alert color="red" title="Mind" %}}\n*a*\n{{% /alert %}}', '> **Mind**\n>\n> *a*'],
    ['{{< youtube-wide id="abc" >}}', '<https://www.youtube.com/watch?v=abc>'],
    ['{{< quote author="Ann" >}}\n*a*\n{{< /quote >}}', '> *a*\n>\n> — Ann'],
    ['<img src="{{ site.url }}/img/a b.png" alt="A">', '![A](</images/x/a%20b.png>)'],
    ['<a href="{% post_url 2023-01-02-other %}">a</a>', '[a](/blog/other)'],
    ['[a]({{< relref "other.md#b" >}})', '[a](/blog/other#b)'],
    ['[a]({{ site.url }}/2023/01/02/other.html#b)', '[a](/blog/other#b)'],
    [
      '[a](/posts/other/) [b](/tags/other/)',
      '[a](/blog/other) b<!-- was a link to /tags/other/ -->',
    ],
    ["[a]({{ '/contact' | relative_url }})", '[a](/contact)'],
    ['{{< youtube id="a_b" >}}', '<https://www.youtube.com/watch?v=a_b>'],
    ['{{< gist ann 12ab >}}', '<https://gist.github.com/ann/12ab>'],
    ['{{< tweet user="ann" id="12" >}}', '<https://twitter.com/ann/status/12>'],
    ['[a](//a.test/b){:target="_blank" .c}', '[a](https://a.test/b)'],
    ['```\n\x1b[0m\x7f\x9c\n```', '```\n␛[0m␡\\x9c\n```'],
    ['{% comment %}Private{% endcomment %}', '<!--Private-->'],
  ])('%j', (body, expected) => {
    const { read } = fix({ ...others, 'blog/2024-03-01-a.md': jekyll('', body) });
    expect(read('a').body).toBe(expected);
  });

  test.each([
    '`{{< youtube a >}}` and `{% highlight c %}` to `{% endhighlight %}`',
    '```\n{% highlight c %}\n{{< figure src="a.png" >}}\n{% endhighlight %}\n```',
    'Code:\n\n    {{ site.url }}',
    '```\n{% raw %}{{ a }}{% endraw %}\n```',
    '{% include figure image_path=variable %}',
  ])('in a Hugo post, %j stays', (body) => {
    expect(fix({ 'blog/a.md': hugo('', body) }).read('a').body).toBe(body);
  });

  test('what is left is listed', () => {
    const body = '{{< note >}} <b> {{< ref "gone" >}} ${domain} {{< img src="a.png" w=9 >}}';
    const { printed } = fix({ 'blog/a.md': hugo('', body) });
    expect(printed).toContain('Tags left in the text: {{< note >}}, {{< ref >}}');
    expect(printed).toContain('HTML left in the text: <b>');
    expect(printed).toContain('Left out w="9"');
    expect(printed).toContain('will fill in ${domain}');
  });
});

describe('what would stop the build', () => {
  test.each([
    ['[a *b*](/docs/) and [c](/docs/)', '/docs/'],
    ['[a][b]\n\n[b]: ../docs.html', '../docs.html'],
    ['[a]({{< ref "gone.md" >}})', 'gone.md'],
    ['<a href="#gone">a</a>', '#gone'],
    ['Send ${jndi:${lower:l}dap://a.test/b} or ${a}${b}', '${jndi:${lower:l}dap://a.test/b}'],
    ['[a](/blog/held)', '/blog/held'],
    ['[a](steam://open)', 'steam://open'],
    ['See https://acme.test/gone', 'https://acme.test/gone'],
    ['![A](https://a.test/b.png)', 'https://a.test/b.png'],
    ['[![](/images/a.png)](/gone)', 'alt text of 1 picture'],
  ])('%j is listed once', (body, listed) => {
    const { printed, errors } = fix({
      'blog/a.md': hugo('', body),
      'blog/held.md': hugo('draft = true'),
      'images/a.png': '',
    });
    expect(errors()).toEqual([]);
    expect(printed.split(` ${listed}`)).toHaveLength(2);
  });

  test("a dead link in the site's own post is still an error, and its HTML stays", () => {
    const source = ours('[a](/gone) <b>b</b>');
    const { text, errors } = fix({ 'blog/a.md': source });
    expect([text('blog/a.md'), errors().length]).toEqual([source, 1]);
  });
});

describe('files', () => {
  test("a bundle takes its own pictures, and never another's", () => {
    const { files, read, printed } = fix({
      'blog/One/index.md': hugo('', '![a](./img/1.png)'),
      'blog/One/img/1.png': '1',
      'blog/One/notes.pdf': '',
      'blog/two/index.md': ours('![a](img/1.png)'),
    });
    expect(files).toEqual([
      'blog/One/notes.pdf',
      'blog/one.md',
      'blog/two.md',
      'images/one/img/1.png',
    ]);
    expect(read('one').body).toBe('![a](/images/one/img/1.png)');
    expect(read('two').body).toBe('![a](img/1.png)');
    expect(printed).toMatch(/Files left in .*: notes.pdf/);
  });

  test('nothing is overwritten', () => {
    const files = {
      'blog/a.md': ours(),
      'blog/a/index.md': hugo(),
      'blog/b/index.md': hugo(),
      'blog/b/1.png': 'new',
      'images/b/1.png': 'old',
    };
    const { text, printed, read } = fix({ ...files, 'blog/2024-03-01-a.md': jekyll() });
    for (const [file, source] of Object.entries(files)) expect(text(file)).toBe(source);
    expect(printed.match(/clash/g)).toHaveLength(2);
    expect(read('2024-03-01-a').entry).toBeDefined();
  });

  test('an old address goes to one post only', () => {
    const source = hugo('aliases = ["/old"]');
    expect(fix({ 'blog/a.md': source, 'blog/b.md': source }).errors()).toEqual([]);
  });

  test.each([
    ours('`{% raw %}a{% endraw %}` <b>'),
    yaml('title: T\ndescription: D\ndate: 2024-03-01\ndarft: true'),
    yaml('title: T\ndescription: D\ndate: 03/04/2024'),
    hugo('broken = '),
  ])('%j is left as it is', (source) => {
    expect(fix({ 'blog/2024-01-01-a.md': source }).text('blog/2024-01-01-a.md')).toBe(source);
  });

  test('an accepted post changes only in its tags', () => {
    const { text } = fix({ 'blog/2024-01-01-a.md': ours('{{< vimeo 1 >}}') });
    expect(text('blog/2024-01-01-a.md')).toBe(ours('<https://vimeo.com/1>'));
  });

  test('bad TOML is reported with its line', () => {
    expect(fix({ 'blog/a.md': hugo('a = ') }).printed).toContain('Line 4: This is not valid TOML');
  });

  test('a loose file is converted under its own name', () => {
    const content = contentFolder({ '../2024-03-01-a.md': jekyll() });
    const path = join(content, '../2024-03-01-a.md');
    const load = () => loadEntry(path, path, 'post');
    expect(fixFile(path, load, undefined, content).join()).toMatch(/save it as .*blog.a\.md/);
    expect(load().entry?.record).toMatchObject({ date: '2024-03-01' });
    expect(fixFile(path, load, undefined, content)).toEqual([]);
  });

  test('the advice for TOML leads to no second error', async () => {
    const content = contentFolder({ 'blog/a.md': hugo() });
    const terminal = { log: jest.fn(), error: jest.fn() };
    expect(await runCheck(['--content', content], terminal)).toBe(1);
    expect(terminal.error).toHaveBeenCalledWith(expect.stringContaining('npm run check -- --fix'));
    expect(await runCheck(['--content', content, '--fix'], terminal, () => [])).toBe(0);
  });
});

describe('what the old site withheld', () => {
  const isPublic = (source: string) => {
    const content = checkContent(fix({ 'blog/a.md': source }).content);
    expect(content.entries.some(({ kind }) => kind === 'post')).toBe(true);
    return publicationAt(Date.now(), content)
      .entries()
      .some(({ kind }) => kind === 'post');
  };

  test.each([
    hugo('publishDate = 2099-01-15T09:00:00Z'),
    hugo('pubdate = 2099-01-15'),
    hugo('publishDate = "when it is patched"'),
    hugo('expiryDate = 2024-04-01'),
    hugo('headless = true'),
    hugo('[build]\nrender = "never"'),
    hugo('[_build]\nrender = false'),
    toml('title = "T"\ndate = 2099-01-15\npublishDate = 2024-03-01'),
    yaml('title: T\ndescription: D\ndate: 2024-03-01\npublishDate: 2099-01-15'),
    jekyll('date: 2024-03-01\npassword: open'),
  ])('stays unpublished: %j', (source) => expect(isPublic(source)).toBe(false));

  test.each([
    hugo('publishDate = 2024-03-02'),
    hugo('expiryDate = 2099-01-01'),
    hugo('headless = false'),
  ])('and no more: %j', (source) => expect(isPublic(source)).toBe(true));
});
