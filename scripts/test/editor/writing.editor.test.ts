import sharp from 'sharp';
import { staticFont } from '../../../src/engine/testing/fonts';
import { changedLines, eventually, onDisk, type Writer } from './testing/writer';

const desk = onDisk('writing');
const post = 'blog/first-drill.md';
const bodyOf = (file: string) => desk.read(file).split('\n---\n\n')[1];

async function newPost(writer: Writer, title: string) {
  await writer.open('blog/new');
  await writer.type('title', title);
  await writer.type('description', 'A few words.');
}

test('a post is written in rich text: Enter continues a list, and Tab nests it', async () => {
  const writer = await desk.tab();
  await newPost(writer, 'Night watch');
  await writer.type('body', '## Rounds\nWalk **every** wall.\n');
  await writer
    .field('body')
    .getByRole('button', { name: /text style/i })
    .click();
  await writer.page.getByRole('menuitemcheckbox', { name: 'Bulleted List' }).click();
  await eventually(() => writer.field('body').locator('li').waitFor({ timeout: 100 }));
  await writer.type('body', 'One\nTwo\nInner');
  await writer.page.keyboard.press('Tab');
  await writer.preview().locator('li li', { hasText: 'Inner' }).waitFor();
  await writer.type('tags', 'Cloud, Phishing');
  await writer.choose(await writer.reach('author'), 'Choose…', 'Rana Haddad');
  await writer.save();

  expect(bodyOf('blog/night-watch.md')).toBe(
    '## Rounds\n\nWalk **every** wall.\n\n- One\n- Two\n    - Inner\n',
  );
  expect(desk.read('blog/night-watch.md')).toMatch(
    /author: Rana Haddad\ntags:\n {2}- Cloud\n {2}- Phishing\n/,
  );
});

test('a time is kept in the site’s zone, and the list says what is a draft or scheduled', async () => {
  const writer = await desk.tab();
  const row = (title: string) => writer.list().getByRole('row').filter({ hasText: title });
  await writer.open('blog/entries/unannounced');
  await (await writer.reach('draft')).getByRole('switch').click();
  await (await writer.box('date')).fill('2099-06-29T23:30');
  await writer.save();
  expect(desk.read('blog/unannounced.md')).toMatch(/date: "2099-06-29"\ntime: "23:30"\n/);
  await eventually(async () =>
    expect(await row('Unannounced').innerText()).toMatch(/Unannounced · 29 Jun 2099 · Scheduled/),
  );
});

test('Field paths, Refusing a save: a mistake shows at its field, and nothing is saved until it is mended', async () => {
  const before = desk.read(post);
  const writer = await desk.tab();
  await writer.open('blog/entries/first-drill');
  await writer.type('body', ' Ask ${compny}');
  await writer
    .field('body')
    .getByText(/"\$\{compny\}" is not a shared value/)
    .waitFor();
  expect(await writer.refusal()).toMatch(/Body: "\$\{compny\}" is not a shared value/);
  expect(desk.read(post)).toBe(before);

  await writer.type('body', '');
  for (let left = '${compny}'.length; left > 0; left--)
    await writer.page.keyboard.press('Backspace');
  await writer.choose(writer.page.locator('body'), 'Shared value', 'company');
  await writer.preview().getByText('Ask Barbican & Keep').waitFor();
  await writer.page.keyboard.type(' about ');
  await writer.choose(writer.page.locator('body'), 'Link to a page', 'Red Team');
  await writer.preview().locator('.prose a').waitFor();
  await writer.notes().getByText('The check finds no mistake.').waitFor();
  await writer.save();
  expect(bodyOf(post)).toBe(
    'We will try again next month. Ask ${company} about [Red Team Operations](/services/red-team)\n',
  );
});

test('Opening a field: a click on words in the preview opens their field, however deep', async () => {
  const before = desk.read('services/red-team.md');
  const writer = await desk.tab();
  await writer.open('services/entries/red-team');
  await writer.preview().getByText('Lay siege').click();
  await writer.field('sections.3.items.2.title').locator('input:focus').waitFor();
  await writer.page.keyboard.press('End');
  await writer.page.keyboard.type(' by night', { delay: 15 });
  await writer.preview().getByText('Lay siege by night').waitFor();
  await writer.save();
  expect(changedLines(before, desk.read('services/red-team.md'))).toEqual([
    '-      - title: Lay siege',
    '+      - title: Lay siege by night',
  ]);
});

test('words from the defaults are reached from the preview, and only their change is saved', async () => {
  const before = desk.read('interface.md');
  const writer = await desk.tab();
  await writer.open('services/entries/red-team');
  await writer.preview().getByText('Stay Updated').click();
  await writer.page
    .frameLocator('iframe.preview')
    .getByRole('button', { name: /^Edit these words in/ })
    .click();
  await eventually(async () =>
    expect(await writer.page.locator('input:focus').inputValue({ timeout: 200 })).toBe(
      'Stay Updated',
    ),
  );
  await writer.page.keyboard.press('End');
  await writer.page.keyboard.type(' Weekly');
  await writer.save();
  expect(changedLines(before, desk.read('interface.md')).at(-1)).toMatch(
    /^\+ +\w+: Stay Updated Weekly$/,
  );
  expect(changedLines(before, desk.read('interface.md')).length).toBeLessThan(4);
});

test('the preview is drawn at the width of a phone and of a desktop', async () => {
  const writer = await desk.tab();
  await writer.open('main-pages/entries/pages-home');
  for (const [name, width] of [
    ['Phone', 390],
    ['Desktop', 1440],
  ] as const) {
    await writer.page.frameLocator('iframe.preview').getByRole('button', { name }).click();
    await eventually(async () =>
      expect(await writer.preview().evaluate(() => innerWidth)).toBe(width),
    );
  }
});

test('a service is added, with a section that is chosen by its description and a link from a list', async () => {
  const writer = await desk.tab();
  await writer.open('services/new');
  await writer.type('title', 'Cloud Review');
  await writer.type('description', 'We look at your tenants.');
  await (await writer.reach('sections')).getByRole('button', { name: /Add.*Section/ }).click();
  await writer.page
    .getByRole('menuitem', { name: 'Links A strip of links to other pages.' })
    .click();
  await writer.type('sections.0.heading', 'Read on');
  await (await writer.reach('sections.0.items')).getByRole('button', { name: /Add.*Link/ }).click();
  await writer.type('sections.0.items.0.label', 'Who we are');
  await writer.type('sections.0.items.0.link', '/abuot');
  await writer
    .field('sections.0.items.0.link')
    .getByText(/leads to no page/)
    .waitFor();
  await writer.choose(writer.field('sections.0.items.0.link'), 'Choose…', 'About Us');
  await writer.save();
  expect(desk.read('services/cloud-review.md')).toBe(`---
title: Cloud Review
description: We look at your tenants.
sections:
  - type: links
    heading: Read on
    items:
      - label: Who we are
        link: /about
---
`);
});

test('what is pasted from Word keeps its headings, lists, links and tables', async () => {
  const item = (level: number, words: string) =>
    `<p style='mso-list:l0 level${level} lfo1'><span style='mso-list:Ignore'>·</span>${words}</p>`;
  const html = `<h1>Scope</h1><p>A <b>firm</b> <a href="https://a.example/">link</a>.</p>
    ${item(1, 'Gate')}${item(2, 'Hinge')}${item(1, 'Wall')}
    <table><tr><td><p>Where</p></td><td><p>Risk</p></td></tr><tr><td><p>Gate</p></td><td><p>High</p></td></tr></table>`;
  const writer = await desk.tab();
  await writer.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await newPost(writer, 'Pasted');
  await writer.type('body', '');
  await writer.page.evaluate(
    `navigator.clipboard.write([new ClipboardItem({ 'text/html': new Blob([${JSON.stringify(html)}], { type: 'text/html' }) })])`,
  );
  await writer.page.keyboard.press('Control+V');
  await writer.preview().locator('td', { hasText: 'High' }).waitFor();
  await writer.save();
  expect(bodyOf('blog/pasted.md')).toBe(
    '## Scope\n\nA **firm** [link](https://a.example/).\n\n- Gate\n    - Hinge\n- Wall\n\n| Where | Risk |\n| --- | --- |\n| Gate | High |\n',
  );
});

test('Backslashes and marks: paths and code are saved as they were typed', async () => {
  const code = 'net use \\\\dc01\\_share\nlet a = `one\ntwo` ;\n  - x';
  const writer = await desk.tab();
  await newPost(writer, 'Paths');
  await writer.type('body', 'Open \\\\dc01\\c$ or `\\\\dc02\\_x` in C:\\Windows now.\n');
  await writer
    .preview()
    .getByText('Open \\\\dc01\\c$ or \\\\dc02\\_x in C:\\Windows now.')
    .waitFor();
  await writer.field('body').getByRole('button', { name: 'Code', exact: true }).last().click();
  await writer.field('body').getByRole('textbox', { name: 'Code' }).fill(code);
  await writer.preview().locator('pre', { hasText: 'net use' }).waitFor();
  await writer.save();
  expect(bodyOf('blog/paths.md')).toBe(
    `Open \\\\\\dc01\\c$ or \`\\\\dc02\\_x\` in C:\\Windows now.\n\n\`\`\`\n${code}\n\`\`\`\n`,
  );
});

test('a picture is uploaded with its page, and one that the build would refuse is not', async () => {
  const picture = (width: number, height: number) =>
    sharp({ create: { width, height, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
  const writer = await desk.tab();
  await writer.open('blog/entries/first-drill');
  await writer.upload(await writer.reach('image'), 'The Gate.png', await picture(800, 400));
  await writer.type('alt', 'A gate');
  await eventually(async () =>
    expect(
      await writer
        .preview()
        .getByAltText('A gate')
        .evaluate((image: HTMLImageElement) => image.naturalWidth),
    ).toBe(800),
  );
  await writer.save();
  expect(desk.read(post)).toContain('image: /images/the-gate.png\nalt: A gate\n');
  expect(desk.has('images/the-gate.png')).toBe(true);

  await writer.open('blog/entries/an-aside');
  await writer.upload(await writer.reach('image'), 'vast.png', await picture(12_000, 9_000));
  await writer.field('image').getByText('vast.png').waitFor();
  await writer.type('alt', 'A wall');
  expect(await writer.refusal()).toMatch(/is 12000 by 9000 pixels, over the limit/);
  expect(desk.has('images/vast.png')).toBe(false);
});

test('an opening’s picture is in the preview, and so is one that replaces it', async () => {
  const writer = await desk.tab();
  const shown = () =>
    writer
      .preview()
      .getByAltText('A gatehouse with its portcullis half raised')
      .evaluate((image: HTMLImageElement) => [image.naturalWidth, image.width > 200]);
  await writer.open('services/entries/penetration-testing');
  await eventually(async () => expect(await shown()).toEqual([560, true]));

  await (await writer.reach('hero')).getByRole('button', { name: 'Expand' }).first().click();
  const field = await writer.reach('hero.image');
  await field.getByRole('button', { name: /^Remove/ }).click();
  const create = { width: 900, height: 600, channels: 3, background: 'teal' } as const;
  await writer.upload(field, 'Office.jpg', await sharp({ create }).jpeg().toBuffer());
  await eventually(async () => expect(await shown()).toEqual([900, true]));
  await writer.save();
  expect(desk.read('services/penetration-testing.md')).toContain('  image: /images/office.jpg\n');
});

test('the preview is set in the firm’s fonts, and in one that has just been uploaded', async () => {
  const writer = await desk.tab();
  const widthOfHeading = () =>
    writer.preview().evaluate(async ({ ownerDocument }) => {
      const font = '100px "Own Latn Heading"';
      const [face] = await ownerDocument.fonts.load(font);
      const pen = Object.assign(ownerDocument.createElement('canvas').getContext('2d'), { font });
      return face && Math.round(pen.measureText('i').width);
    });
  await writer.open('settings/entries/site');
  await eventually(async () => expect(await widthOfHeading()).toBeLessThan(40));

  await (await writer.reach('fonts')).getByRole('button', { name: 'Expand' }).first().click();
  const field = await writer.reach('fonts.heading');
  await field.getByRole('button', { name: /^Remove/ }).click();
  await writer.upload(field, 'Brand Mono.woff2', staticFont);
  await eventually(async () => expect(await widthOfHeading()).toBe(60));
  await writer.save();
  expect(desk.read('site.md')).toContain('  heading: /fonts/brand-mono.woff2\n');
  expect(desk.has('fonts/brand-mono.woff2')).toBe(true);
});

test('a colour is picked, and a flag that is on by default stays on', async () => {
  const before = desk.read('site.md');
  const writer = await desk.tab();
  await writer.open('settings/entries/site');
  await (await writer.reach('colors')).getByRole('button', { name: 'Expand' }).click();
  await (await writer.reach('colors.dark')).locator('input[type=color]').fill('#101820');
  await writer.save();
  expect(changedLines(before, desk.read('site.md'))).toEqual([
    expect.stringMatching(/^- {2}dark: /),
    '+  dark: "#101820"',
  ]);
});

test('search finds a page by a sentence in it', async () => {
  const { page, list } = await desk.tab();
  await page.getByRole('searchbox').pressSequentially('one borrowed account');
  await list().getByText('Red Team Operations').first().waitFor();
  expect(await list().getByRole('row').count()).toBe(2);
});

test('a form is made, previewed with its emails, and chosen for a post', async () => {
  const writer = await desk.tab();
  await writer.open('forms/new');
  await writer.type('heading', 'Poll');
  await (await writer.reach('fields')).getByRole('button', { name: /Add.*Field/ }).click();
  await writer.type('fields.0.label', 'Your vote');
  await writer.type('fields.0.name', 'my vote');
  await (await writer.reach('fields.0.type')).getByRole('combobox').click();
  await writer.page.getByRole('option', { name: 'textarea' }).click();
  await writer.preview().getByRole('textbox', { name: 'Your vote' }).waitFor();
  expect(await writer.refusal()).toMatch(/cannot be a field’s name/);
  await (await writer.box('fields.0.name')).fill('vote');
  await writer.save();
  expect(desk.read('forms/poll.md')).toMatch(/label: Your vote\n +name: vote\n +type: textarea/);

  await writer.open('blog/entries/first-drill');
  await writer.choose(await writer.reach('form'), 'Choose…', 'Poll');
  await writer.preview().getByRole('textbox', { name: 'Your vote' }).waitFor();
  await writer.save();
  expect(desk.read('blog/first-drill.md')).toContain('\nform: poll\n');

  await writer.open('forms/entries/paper');
  await writer.notes().getByRole('link', { name: 'Open the Arabic' }).click();
  await writer.preview().getByRole('textbox', { name: 'بريد العمل' }).waitFor();
});
