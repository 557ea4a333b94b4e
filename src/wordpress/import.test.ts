import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { checkSite } from '../check';
import { redirectsIn } from '../check/redirects';
import { publicationAt } from '../engine/publication';
import { contentFolder, fileWith, type Files } from '../engine/testing/content-folder';
import { listFiles } from '../lib/list-files';
import { listen } from '../server/listen';
import { importWordPress } from '.';
import { meta, writeExport, type Written } from './testing';

const uploaded = 'https://old.example/wp-content/uploads/2024/05';
const picture = (width = 40) =>
  sharp({ create: { width, height: 20, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
const attachment = (id: number, file: string, more = ''): Written => ({
  ...{ id, name: `upload-${id}`, more },
  ...{ 'wp:post_type': 'attachment', 'wp:attachment_url': `${uploaded}/${file}` },
});
const snapshot = (directory: string) =>
  listFiles(directory).map((file) => [file, readFileSync(join(directory, file), 'latin1')]);

/** Imports, and makes sure that the site still passes its check. */
async function imported(items: Written[], { own = {} as Files, site = undefined, ...given } = {}) {
  const directory = contentFolder(own);
  const uploads = join(directory, '..', 'uploads');
  const files = { 'plan.png': await picture(), 'paper.pdf': '%PDF', 'broken.png': 'No picture' };
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(uploads, '2024/05', name)), { recursive: true });
    writeFileSync(join(uploads, '2024/05', name), bytes);
  }
  const path = writeExport(directory, items, site);
  const run = () => importWordPress(path, { directory, uploads, ...given });
  const report = await run();
  const content = await checkSite(directory, {});
  expect(content.problems.filter(({ warning }) => !warning)).toEqual([]);
  const entry = (file: string) => content.entries.find((each) => each.file === file);
  return { directory, report, content, entry, run };
}

test('a post keeps its author, tags, moment, featured picture and addresses, and no comment', async () => {
  const more = `<dc:creator>ada</dc:creator>${meta('_thumbnail_id', 2)}${meta('_wp_old_slug', 'first')}
    <category domain="category" nicename="news"><![CDATA[News &amp; Views]]></category>
    <category domain="post_tag" nicename="c">C</category><category domain="post_tag" nicename="cpp">C++</category>
    <wp:comment><wp:comment_author_email>bo@mail.example</wp:comment_author_email><wp:comment_content>Marmalade</wp:comment_content></wp:comment>`;
  const html = `<a href="${uploaded}/paper.pdf">The paper</a>`;
  const { entry, directory, content, report } = await imported([
    { id: 1, name: 'night', html, more, 'wp:post_date_gmt': '2024-05-06 06:00:00' },
    attachment(2, 'plan.png', meta('_wp_attachment_image_alt', 'A plan')),
  ]);
  expect(entry('blog/night.md').record).toMatchObject({
    ...{ date: '2024-05-06', time: '09:00+03:00', author: 'Ada King' },
    ...{ image: '/images/old-example/2024/05/plan.png', alt: 'A plan' },
    tags: ['News & Views', 'C', 'C plus plus'],
    oldAddresses: ['/2024/05/night', '/2024/05/first'],
  });
  expect(redirectsIn(directory, content).redirects).toEqual(
    expect.arrayContaining([
      { from: '/?p=1', to: '/blog/night' },
      { from: '/category/news', to: '/blog/tag/news-views' },
      { from: '/feed', to: '/rss.xml' },
      { from: '/wp-content/uploads/2024/05/paper.pdf', to: '/files/old-example/2024/05/paper.pdf' },
    ]),
  );
  expect(String(snapshot(directory))).not.toMatch(/mail\.example|Marmalade/);
  expect(report).toContain('1 comment');
});

const plan = '/images/old-example/2024/05/plan.png';

test.each([
  ['One\nTwo\n\n<strong>Three </strong>four', 'One\\\nTwo\n\n**Three** four'],
  ['<!-- wp:paragraph --><p>One\nline</p><!-- /wp:paragraph -->', 'One line'],
  ['<ul>\n<li>One</li>\n<li>Two</li>\n</ul>\nAfter', '- One\n- Two\n\nAfter'],
  ['2<sup>32</sup> on the 1<sup>st</sup>, &lt;script&gt;', '2³² on the 1st, \\<script>'],
  ['Send ${jndi:ldap} or ${company}', 'Send `${jndi:ldap}` or `${company}`'],
  [
    '[code lang="c"]\nif (a < b) {\n\n  f(&x);\n}\n[/code]',
    '```c\nif (a < b) {\n\n  f(&x);\n}\n```',
  ],
  ['<pre class="brush: bash; gutter: false">ls\n\n  -l</pre>', '```bash\nls\n\n  -l\n```'],
  [
    '<table><caption>Ports</caption><tr><td>A</td></tr><tr><td>22</td></tr></table>',
    '| A |\n| - |\n| 22 |\n\n*Ports*',
  ],
  ['https://youtu.be/abc', '<https://youtu.be/abc>'],
  ['[embed]https://vimeo.com/1[/embed]', '<https://vimeo.com/1>'],
  [
    '<iframe title="Talk" src="https://player.example/1"></iframe>',
    '[Talk](https://player.example/1)',
  ],
  [
    `[caption width="3"]<a href="${uploaded}/plan.png"><img alt="Plan" src="${uploaded}/plan-300x200.png"></a> The keep[/caption]`,
    `![Plan](${plan})\n\n*The keep*`,
  ],
  ['[gallery ids="2"]', `![plan](${plan})`],
  ['<h2 id="k1">The keys</h2><a href="#k1">Up</a>', '## The keys\n\n[Up](#the-keys)'],
  [
    '<a href="/2024/05/other/#s">A</a> <a href="http://www.old.example/?p=3">B</a>',
    '[A](/blog/other#steps) [B](/blog/other)',
  ],
])('%j becomes %j', async (html, markdown) => {
  const other = { id: 3, name: 'other', html: '<h2 id="s">Steps</h2>' };
  const { entry } = await imported([
    { id: 1, name: 'one', html },
    attachment(2, 'plan.png'),
    other,
  ]);
  expect(entry('blog/one.md').body.trim()).toBe(markdown);
});

test.each([
  { 'wp:status': 'draft' },
  { 'wp:status': 'private' },
  { 'wp:status': 'pending' },
  { 'wp:status': 'future' },
  { 'wp:post_password': 'hunter2' },
])('an item with %j stays unpublished, with its file and its addresses', async (fields) => {
  const { content, directory, entry } = await imported([
    { id: 1, name: 'secret', html: `<a href="${uploaded}/paper.pdf">Paper</a>`, ...fields },
    { id: 2, name: 'open', html: '<a href="/2024/05/secret/">Soon</a>' },
  ]);
  const publication = publicationAt(Date.now(), content);
  const published = [
    publication.withRetired(),
    publication.files(),
    redirectsIn(directory, content).redirects,
  ];
  expect(JSON.stringify(published)).not.toMatch(/secret|paper\.pdf/);
  expect(entry('blog/secret.md').record).toMatchObject({ draft: true, time: '09:00' });
  expect(String(snapshot(directory))).not.toContain('hunter2');
});

test('what needs a person is listed once, and stops nothing', async () => {
  const html = `[contact-form-7 id="4"] <a href="/shop/">Shop</a> <a href="javascript:x()">X</a><script>x()</script>
    <img src="${uploaded}/plan.png"><img alt="A" src="${uploaded}/broken.png"><img alt="B" src="${uploaded}/gone.png">
    <img alt="C" src="https://cdn.example/c.png"><!-- wp:latest-posts /-->`;
  const { report, entry } = await imported([
    { id: 1, name: 'one', html },
    { id: 2, name: 'two', html: `${html}<a href="/2024/05/vast/">Vast</a>` },
    { id: 3, name: 'vast', html: 'A line.\n\n'.repeat(7000) },
    { id: 5, name: 'deep', html: '<div>'.repeat(5000) },
    { id: 4, name: 'kettle', 'wp:post_type': 'product' },
  ]);
  const things = [
    '[contact-form-7]',
    '/shop/',
    'javascript:x()',
    '<script>',
    plan,
    'broken.png is damaged',
    'gone.png is not among',
    'cdn.example/c.png',
    'latest-posts',
  ];
  for (const thing of things) {
    expect(report.split('\n').filter((line) => line.includes(thing))).toEqual([
      expect.stringContaining('in blog/one.md, blog/two.md'),
    ]);
  }
  expect(report).toMatch(
    /blog\/vast\.md\.orig[^]*1 item of the type product[^]*too deeply[^]*Imported 3 posts/,
  );
  expect(entry('blog/two.md').body).not.toContain('/blog/vast');
});

test('it overwrites nothing, and a second run changes nothing', async () => {
  const own = {
    'blog/one.md': fileWith('blog/one.md', {}, 'Ours.'),
    'redirects.csv': 'From;To\r\n/2024/05/one;/about\r\n',
  };
  const items = [
    { id: 1, name: 'one' },
    { id: 2, name: 'about', 'wp:post_type': 'page' },
    { id: 3, name: 'admin', 'wp:post_type': 'page' },
  ];
  const { directory, entry, run } = await imported(items, { own });
  expect(readFileSync(join(directory, 'blog/one.md'), 'utf8')).toBe(own['blog/one.md']);
  expect(readFileSync(join(directory, 'redirects.csv'), 'utf8')).toContain(
    `${own['redirects.csv']}/?p=1;/blog/one-2\r\n`,
  );
  expect(entry('pages/about-2.md').record.draft).toBe(true);

  const before = snapshot(directory);
  expect(await run()).toBe('Nothing new to import. 3 had been imported before.');
  expect(snapshot(directory)).toEqual(before);
});

test('an upload cannot be read from outside the uploads', async () => {
  const html = `<a href="${uploaded}/..%2F..%2F..%2Fexport.pdf">A</a><a href="${uploaded}/page.html">B</a>`;
  const { directory, report } = await imported([{ id: 1, name: 'one', html }]);
  expect(report.match(/is not a kind of file that this site publishes/g)).toHaveLength(2);
  expect(listFiles(join(directory, 'files'))).toEqual([]);
});

test('pictures are fetched from the old site alone, within limits of size and time', async () => {
  const [small, large] = [await picture(), Buffer.alloc(2 ** 21)];
  const asked: string[] = [];
  const elsewhere = createServer(
    ({ url }, response) => void (asked.push(url), response.end(small)),
  );
  const other = await listen(elsewhere, '127.0.0.1', 0);
  const old = createServer(({ url }, response) => {
    const name = /(\w+)\.png/.exec(url)[1];
    const location = { moved: '/good.png', away: `${other}/a.png` }[name];
    if (location) response.writeHead(301, { location }).end();
    else if (name === 'slow') response.write('x');
    else response.writeHead(name === 'gone' ? 404 : 200).end(name === 'large' ? large : small);
  });
  const site = await listen(old, '127.0.0.1', 0);
  const names = ['good', 'moved', 'away', 'slow', 'large', 'gone'];
  const html = [...names.map((name) => `/wp-content/uploads/${name}`), `${other}/b`].map(
    (src) => `<img alt="A" src="${src}.png">`,
  );
  try {
    const limits = { bytes: 2 ** 20, timeMs: 2000 };
    const { report, content } = await imported([{ id: 1, name: 'one', html: html.join('') }], {
      site,
      uploads: undefined,
      limits,
    });
    expect(content.images).toEqual(
      ['good', 'moved'].map((name) => `/images/127-0-0-1/${name}.png`),
    );
    expect(report).toMatch(
      /away.png leads to another site[^]*slow.png took over 2 s[^]*large.png is over the limit of 1 MB[^]*gone.png was answered with 404/,
    );
    expect(asked).toEqual([]);
  } finally {
    for (const server of [old, elsewhere]) server.close().closeAllConnections();
  }
}, 20_000);

test.each([
  ['cut short', (xml) => xml.slice(0, xml.indexOf('Words')), /export\.xml:6 .*cut short/],
  [
    'malformed',
    (xml) => xml.replace('</wp:post_name>', '</name>'),
    /export\.xml:5 .*not well-formed/,
  ],
  [
    'given entities',
    (xml) => xml.replace('<rss', '<!DOCTYPE rss [<!ENTITY a "b">]><rss'),
    /export\.xml:2 .*entities/,
  ],
  ['a feed', (xml) => xml.replace(/<wp:wxr.*?version>.*?>/, ''), /is not a WordPress export/],
  ['not UTF-8', (xml) => Buffer.from(xml.replace('Words', 'Café'), 'latin1'), /not UTF-8/],
])('an export that is %s is refused, and nothing is written', async (_, change, message) => {
  const directory = contentFolder();
  const [path, before] = [writeExport(directory, [{ id: 1, name: 'one' }]), snapshot(directory)];
  writeFileSync(path, change(readFileSync(path, 'utf8')));
  await expect(importWordPress(path, { directory })).rejects.toThrow(message);
  expect(snapshot(directory)).toEqual(before);
});

test('an export over the limit is refused unread', async () => {
  const directory = contentFolder();
  const path = writeExport(directory, []);
  truncateSync(path, 251 * 2 ** 20);
  await expect(importWordPress(path, { directory })).rejects.toThrow('over the limit of 250 MB');
});
